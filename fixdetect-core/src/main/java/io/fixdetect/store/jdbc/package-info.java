/** The store in SQLite. */
@Internal
@NullMarked
package io.fixdetect.store.jdbc;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
