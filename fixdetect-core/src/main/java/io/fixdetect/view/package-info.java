/** What people see. The subpackages hold one form of output each. */
@Internal
@NullMarked
package io.fixdetect.view;

import io.fixdetect.model.Internal;
import org.jspecify.annotations.NullMarked;
