/** Judges a running build, and runs its tests again where that is asked for. */
@NullMarked
package io.jenkins.plugins.fixdetect.gate;

import org.jspecify.annotations.NullMarked;
