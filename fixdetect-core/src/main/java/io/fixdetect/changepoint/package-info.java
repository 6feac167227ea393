/** Change points in series of failures: mathematics on counts and arrays, usable alone. Nothing here is thread-safe. */
@NullMarked
package io.fixdetect.changepoint;

import org.jspecify.annotations.NullMarked;
