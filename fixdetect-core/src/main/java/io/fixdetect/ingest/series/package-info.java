/** Finds the columns and the order of a table of measurements or crashes. */
@Internal
@NullMarked
package io.fixdetect.ingest.series;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
