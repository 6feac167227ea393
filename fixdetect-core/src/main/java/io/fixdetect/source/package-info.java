/** Finds the source file of a test among the paths of a repository. */
@Internal
@NullMarked
package io.fixdetect.source;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
