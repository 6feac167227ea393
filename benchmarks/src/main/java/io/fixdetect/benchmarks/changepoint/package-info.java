/** The accuracy and speed of the change-point methods. */
@NullMarked
package io.fixdetect.benchmarks.changepoint;

import org.jspecify.annotations.NullMarked;
