/** Simulated CI jobs, whose faults and fixes are known. */
@NullMarked
package io.fixdetect.benchmarks.simulation;

import org.jspecify.annotations.NullMarked;
