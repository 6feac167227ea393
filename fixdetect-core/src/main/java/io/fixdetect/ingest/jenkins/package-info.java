/** Reads builds from the folder of a Jenkins job. */
@Internal
@NullMarked
package io.fixdetect.ingest.jenkins;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
