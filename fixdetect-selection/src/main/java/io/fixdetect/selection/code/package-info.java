/** What the code tells without any history: where tests live, and what depends on what. Codebases and graphs are immutable. */
@NullMarked
package io.fixdetect.selection.code;

import org.jspecify.annotations.NullMarked;
