/** Judges a build's failures and missing tests by what was known before it. */
@Internal
@NullMarked
package io.fixdetect.gate;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
