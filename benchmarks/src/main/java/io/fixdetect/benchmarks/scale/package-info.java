/** The time and memory of the command line at a usual size and at ten times that. */
@NullMarked
package io.fixdetect.benchmarks.scale;

import org.jspecify.annotations.NullMarked;
