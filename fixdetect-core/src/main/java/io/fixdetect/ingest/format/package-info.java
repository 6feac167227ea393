/** Reads one test report into suites. Each kind of report is one format. */
@Internal
@NullMarked
package io.fixdetect.ingest.format;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
