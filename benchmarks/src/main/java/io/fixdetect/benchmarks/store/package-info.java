/** The speed and size of a store that holds a large job. */
@NullMarked
package io.fixdetect.benchmarks.store;

import org.jspecify.annotations.NullMarked;
