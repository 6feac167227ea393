/** The command and the options that tell other systems. */
@NullMarked
package io.fixdetect.cli.notify;

import org.jspecify.annotations.NullMarked;
