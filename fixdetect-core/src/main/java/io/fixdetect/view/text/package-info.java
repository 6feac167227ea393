/** Results in words, for terminals and logs, and the sentences that every other view shows. */
@Internal
@NullMarked
package io.fixdetect.view.text;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
