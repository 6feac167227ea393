/** Follows the issues in a stream of crashes. */
@Internal
@NullMarked
package io.fixdetect.crash;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
