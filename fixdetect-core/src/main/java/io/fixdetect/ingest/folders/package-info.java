/** Reads builds from a folder or zip. */
@Internal
@NullMarked
package io.fixdetect.ingest.folders;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
