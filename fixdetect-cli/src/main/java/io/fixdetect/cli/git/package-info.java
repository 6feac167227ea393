/** Reads the commits of builds from a Git repository, through the {@code git} program. */
@NullMarked
package io.fixdetect.cli.git;

import org.jspecify.annotations.NullMarked;
