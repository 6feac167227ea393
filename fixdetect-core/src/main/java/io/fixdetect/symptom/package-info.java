/** Turns a failure into its symptom: the root exception, the project's own frames and the masked message. */
@Internal
@NullMarked
package io.fixdetect.symptom;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
