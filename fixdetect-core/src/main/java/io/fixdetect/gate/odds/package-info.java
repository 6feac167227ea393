/** How probable it is that a change caused a failure. It is mathematics on counts, and knows no build or issue. */
@Internal
@NullMarked
package io.fixdetect.gate.odds;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
