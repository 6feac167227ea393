/** The commands on one job's history and its store. */
@NullMarked
package io.fixdetect.cli.history;

import org.jspecify.annotations.NullMarked;
