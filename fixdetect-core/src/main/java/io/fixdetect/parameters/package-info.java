/** The numbers that the verdicts depend on, each with its meaning and its reason. Limits of input and of work are not among them. */
@Internal
@NullMarked
package io.fixdetect.parameters;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
