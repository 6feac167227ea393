/** Masks tokens and passwords before anything is stored or shown. */
@Internal
@NullMarked
package io.fixdetect.symptom.secrets;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
