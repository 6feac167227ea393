/** Measures how often verdicts are right, on simulated and real histories. */
@NullMarked
package io.fixdetect.benchmarks.accuracy;

import org.jspecify.annotations.NullMarked;
