/** An issue's symptoms, the tests that show them, and its states. */
@Internal
@NullMarked
package io.fixdetect.issue;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
