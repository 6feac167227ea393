/** Merges and splits issues by cause, and as users decide. */
@Internal
@NullMarked
package io.fixdetect.regroup;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
