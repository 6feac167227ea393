/** Jira Cloud and Data Center. */
@Internal
@NullMarked
package io.fixdetect.action.jira;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
