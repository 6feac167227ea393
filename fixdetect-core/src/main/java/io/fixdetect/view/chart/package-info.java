/** Charts as SVG. */
@Internal
@NullMarked
package io.fixdetect.view.chart;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
