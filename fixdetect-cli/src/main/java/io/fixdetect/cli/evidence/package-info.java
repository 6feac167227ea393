/** The commands on other evidence: canaries, crashes, coverage and measurements. */
@NullMarked
package io.fixdetect.cli.evidence;

import org.jspecify.annotations.NullMarked;
