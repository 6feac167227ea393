/** Reads single values as people and tools write them: numbers, dates, outcomes, and the names of builds. */
@Internal
@NullMarked
package io.fixdetect.ingest.values;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
