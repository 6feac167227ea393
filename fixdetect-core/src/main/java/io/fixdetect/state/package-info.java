/** Holds what is derived from a job's builds as small rows, so that a build reads and writes only those that it touches. */
@Internal
@NullMarked
package io.fixdetect.state;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
