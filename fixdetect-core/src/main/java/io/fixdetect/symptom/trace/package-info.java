/** Reads the stack traces of each language into one form. */
@Internal
@NullMarked
package io.fixdetect.symptom.trace;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
