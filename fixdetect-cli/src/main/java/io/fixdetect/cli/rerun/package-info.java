/** Runs the user's test command, and reads what it wrote. */
@NullMarked
package io.fixdetect.cli.rerun;

import org.jspecify.annotations.NullMarked;
