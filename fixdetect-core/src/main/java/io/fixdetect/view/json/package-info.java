/** Results as JSON, which scripts rely on. */
@Internal
@NullMarked
package io.fixdetect.view.json;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
