/** The Pipeline steps and the freestyle publisher. */
@NullMarked
package io.jenkins.plugins.fixdetect.steps;

import org.jspecify.annotations.NullMarked;
