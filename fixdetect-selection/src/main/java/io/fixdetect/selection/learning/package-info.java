/** Features and trees. Internal: it may change in any release. */
@Internal
@NullMarked
package io.fixdetect.selection.learning;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
