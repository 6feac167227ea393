/** The tables of a store, in plain SQL. Builds and decisions are the truth, and the saved state is derived from them. */
@Internal
@NullMarked
package io.fixdetect.store;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
