/**
 * The SQLite history. Builds and decisions are the truth; checkpoints are a cache. Internal: use {@link
 * io.fixdetect.StoredDetector}.
 */
@Internal
@NullMarked
package io.fixdetect.store;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
