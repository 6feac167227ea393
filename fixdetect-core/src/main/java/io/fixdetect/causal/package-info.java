/** Measures of how far one thing causes another, and tests of a common cause. Mathematics on counts, usable alone. */
@NullMarked
package io.fixdetect.causal;

import org.jspecify.annotations.NullMarked;
