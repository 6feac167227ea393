/** Advances a job's state by one finished build. It reads no file, clock or database. */
@Internal
@NullMarked
package io.fixdetect.evaluation;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
