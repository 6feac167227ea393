/** Feeds generated files to the readers. {@code benchmarks/run fuzz} drives it with Jazzer. */
@NullMarked
package io.fixdetect.benchmarks.fuzz;

import org.jspecify.annotations.NullMarked;
