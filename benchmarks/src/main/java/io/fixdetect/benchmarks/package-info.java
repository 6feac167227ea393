/** What the benchmarks share: their options, tables and targets. */
@NullMarked
package io.fixdetect.benchmarks;

import org.jspecify.annotations.NullMarked;
