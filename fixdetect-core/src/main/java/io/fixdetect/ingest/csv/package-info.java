/** Reads and writes tables, whatever they are about. */
@Internal
@NullMarked
package io.fixdetect.ingest.csv;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
