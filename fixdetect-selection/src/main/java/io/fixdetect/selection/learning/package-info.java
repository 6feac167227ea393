/** Features and trees. Internal: it may change in any release. */
@NullMarked
package io.fixdetect.selection.learning;

import org.jspecify.annotations.NullMarked;
