/** Measures verify, bisect, compare, crash streams and localize. */
@NullMarked
package io.fixdetect.benchmarks.experiment;

import org.jspecify.annotations.NullMarked;
