/**
 * The SQLite history. Builds and decisions are the truth; checkpoints are a cache. Internal: use {@link
 * io.fixdetect.StoredDetector}.
 */
@NullMarked
package io.fixdetect.store;

import org.jspecify.annotations.NullMarked;
