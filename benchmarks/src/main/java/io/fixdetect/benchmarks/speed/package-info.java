/** JMH benchmarks of the core. */
@NullMarked
package io.fixdetect.benchmarks.speed;

import org.jspecify.annotations.NullMarked;
