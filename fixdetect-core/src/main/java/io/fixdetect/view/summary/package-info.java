/** The figures, filters and orders that all views share, without their words. */
@Internal
@NullMarked
package io.fixdetect.view.summary;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
