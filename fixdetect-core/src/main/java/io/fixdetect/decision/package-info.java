/** What users have said about issues and tests. */
@Internal
@NullMarked
package io.fixdetect.decision;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
