/** Shows what a gate has decided on the build's stages and, through the optional Checks API plugin, on the pull request. */
@NullMarked
package io.jenkins.plugins.fixdetect.checks;

import org.jspecify.annotations.NullMarked;
