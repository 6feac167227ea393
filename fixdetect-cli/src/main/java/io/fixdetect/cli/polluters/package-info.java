/** The polluter commands, which run tests in fresh JVMs: with the agent, or in a given order. */
@NullMarked
package io.fixdetect.cli.polluters;

import org.jspecify.annotations.NullMarked;
