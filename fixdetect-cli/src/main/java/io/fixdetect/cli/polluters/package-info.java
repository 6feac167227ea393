/** Runs tests in fresh JVMs, with the polluter agent or in a given order. */
@NullMarked
package io.fixdetect.cli.polluters;

import org.jspecify.annotations.NullMarked;
