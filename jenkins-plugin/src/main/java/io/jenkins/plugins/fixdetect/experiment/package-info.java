/** Verifies fixes and finds commits by reruns. Each is a build in Jenkins' queue, but none of the job's own, whose Pipeline may deploy. */
@NullMarked
package io.jenkins.plugins.fixdetect.experiment;

import org.jspecify.annotations.NullMarked;
