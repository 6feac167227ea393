/** Runs the command line that the plugin carries, and the users' own commands, on an agent. */
@NullMarked
package io.jenkins.plugins.fixdetect.agent;

import org.jspecify.annotations.NullMarked;
