/** Runs tests in a given order, for the command line. */
@NullMarked
package io.fixdetect.polluters.run;

import org.jspecify.annotations.NullMarked;
