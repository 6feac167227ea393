/** Reads from Git patches which methods a commit changes, and which tests it weakens. */
@Internal
@NullMarked
package io.fixdetect.ingest.git;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
