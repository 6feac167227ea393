/** Change points in a stream, value by value; start at {@link io.fixdetect.changepoint.online.Monitor}. */
@NullMarked
package io.fixdetect.changepoint.online;

import org.jspecify.annotations.NullMarked;
