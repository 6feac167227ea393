/** What the select commands print. */
@NullMarked
package io.fixdetect.cli.select;

import org.jspecify.annotations.NullMarked;
