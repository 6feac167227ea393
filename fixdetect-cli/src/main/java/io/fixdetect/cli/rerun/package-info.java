/** The commands that run the user's tests again and again: verify and bisect. */
@NullMarked
package io.fixdetect.cli.rerun;

import org.jspecify.annotations.NullMarked;
