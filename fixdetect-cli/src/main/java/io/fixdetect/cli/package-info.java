/** The command line. Results go to standard output; progress, warnings and errors to standard error. */
@NullMarked
package io.fixdetect.cli;

import org.jspecify.annotations.NullMarked;
