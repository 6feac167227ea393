/** Scores the gate, and the usual rules beside it, on simulated teams and real histories. */
@NullMarked
package io.fixdetect.benchmarks.gate;

import org.jspecify.annotations.NullMarked;
