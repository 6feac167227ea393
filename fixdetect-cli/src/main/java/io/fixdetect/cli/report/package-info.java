/** The static HTML report. Its sentences and charts are the core's; only the pages around them are made here. */
@NullMarked
package io.fixdetect.cli.report;

import org.jspecify.annotations.NullMarked;
