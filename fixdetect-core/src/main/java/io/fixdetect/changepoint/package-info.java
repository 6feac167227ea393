/**
 * Change points in a whole series; start at {@link io.fixdetect.changepoint.Segmenter}. Series, methods and results are
 * immutable.
 */
@NullMarked
package io.fixdetect.changepoint;

import org.jspecify.annotations.NullMarked;
