/** A selection in the forms that build tools read. */
@NullMarked
package io.fixdetect.selection.output;

import org.jspecify.annotations.NullMarked;
