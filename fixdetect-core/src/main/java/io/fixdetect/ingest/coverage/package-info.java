/** Reads per-test coverage. */
@Internal
@NullMarked
package io.fixdetect.ingest.coverage;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
