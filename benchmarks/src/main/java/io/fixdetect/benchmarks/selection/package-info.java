/** How much test selection catches, and how fast it is. */
@NullMarked
package io.fixdetect.benchmarks.selection;

import org.jspecify.annotations.NullMarked;
