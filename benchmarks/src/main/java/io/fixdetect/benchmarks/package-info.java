/** Measures how often verdicts are right, on simulated and real histories, through the core's public API only. */
@NullMarked
package io.fixdetect.benchmarks;

import org.jspecify.annotations.NullMarked;
