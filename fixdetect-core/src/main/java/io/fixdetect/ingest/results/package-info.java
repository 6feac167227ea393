/** Reads what fixdetect's own commands and its polluter agent write. */
@Internal
@NullMarked
package io.fixdetect.ingest.results;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
