/** The store in an SQLite file: opening, locking, the schema and its migrations. */
@Internal
@NullMarked
package io.fixdetect.store.sqlite;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
