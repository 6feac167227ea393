/** Evidence that is sought rather than waited for: reruns, canaries, crash streams and coverage. */
@NullMarked
package io.fixdetect.experiment;

import org.jspecify.annotations.NullMarked;
