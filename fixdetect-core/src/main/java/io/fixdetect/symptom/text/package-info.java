/** Words, masks and digests of the text in failures. */
@Internal
@NullMarked
package io.fixdetect.symptom.text;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
