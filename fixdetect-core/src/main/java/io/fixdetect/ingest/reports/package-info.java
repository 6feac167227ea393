/** Finds the report files of one build, and joins them into one report. */
@Internal
@NullMarked
package io.fixdetect.ingest.reports;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
