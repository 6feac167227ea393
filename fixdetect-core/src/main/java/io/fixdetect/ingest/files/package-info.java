/** Opens files on disk and in zips, within limits, as text, XML or JSON. */
@Internal
@NullMarked
package io.fixdetect.ingest.files;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
