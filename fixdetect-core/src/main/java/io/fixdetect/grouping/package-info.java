/**
 * Turns a failure into a symptom: what is left when all that varies between two occurrences of one cause is taken away.
 * Internal to fixdetect, and not API.
 */
@Internal
@NullMarked
package io.fixdetect.grouping;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
