/** What several commands share: output, errors, files and options. */
@NullMarked
package io.fixdetect.cli.common;

import org.jspecify.annotations.NullMarked;
