/** One class for each command whose result is its own, with its text and its JSON. The subpackages hold what they share. */
@Internal
@NullMarked
package io.fixdetect.view;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
