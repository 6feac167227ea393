/** The detector behind the verdicts, usable on any series of failures. Nothing here is thread-safe. */
@NullMarked
package io.fixdetect.changepoint.fix;

import org.jspecify.annotations.NullMarked;
