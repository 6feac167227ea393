/** What the pages of the HTML report and of Jenkins show. */
@Internal
@NullMarked
package io.fixdetect.view.page;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
