/** Reads a history CSV, and keeps what an export adds to it. */
@Internal
@NullMarked
package io.fixdetect.ingest.historycsv;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
