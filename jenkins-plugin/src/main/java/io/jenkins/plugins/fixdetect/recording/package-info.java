/** Gets finished and existing builds into their job's history. */
@NullMarked
package io.jenkins.plugins.fixdetect.recording;

import org.jspecify.annotations.NullMarked;
