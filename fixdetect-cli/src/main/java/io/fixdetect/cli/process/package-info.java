/** Starts the user's processes, and leaves nothing of them behind. */
@NullMarked
package io.fixdetect.cli.process;

import org.jspecify.annotations.NullMarked;
