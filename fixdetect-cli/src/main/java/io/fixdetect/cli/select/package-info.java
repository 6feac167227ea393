/** The select commands, and what they print. */
@NullMarked
package io.fixdetect.cli.select;

import org.jspecify.annotations.NullMarked;
