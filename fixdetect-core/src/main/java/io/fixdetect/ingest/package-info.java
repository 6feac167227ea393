/**
 * Reads test reports, history CSV, folders, zips and Jenkins jobs into the model. Input that cannot be used is an
 * {@link io.fixdetect.ingest.InputException}; input that can be used in part gives a
 * {@link io.fixdetect.ingest.Warning}. The formats and rules are in {@code docs/reference/histories.md}.
 */
@NullMarked
package io.fixdetect.ingest;

import org.jspecify.annotations.NullMarked;
