/** GitHub's issues, and the comment on a pull request. */
@Internal
@NullMarked
package io.fixdetect.action.github;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
