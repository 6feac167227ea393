/** Results as a comment on a pull request. */
@Internal
@NullMarked
package io.fixdetect.view.markdown;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
