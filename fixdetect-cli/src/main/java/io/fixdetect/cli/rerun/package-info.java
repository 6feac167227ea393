/** Runs the user's tests again: for the gate, verify and bisect. */
@NullMarked
package io.fixdetect.cli.rerun;

import org.jspecify.annotations.NullMarked;
