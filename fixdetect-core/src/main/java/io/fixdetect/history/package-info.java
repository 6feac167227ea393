/** A job's builds, commits and tests, and how each test ran in each variant. */
@Internal
@NullMarked
package io.fixdetect.history;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
