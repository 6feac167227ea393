/** Scores grouping by cause, suspects and the measures of causality. */
@NullMarked
package io.fixdetect.benchmarks.causal;

import org.jspecify.annotations.NullMarked;
