package io.fixdetect.selection;

/**
 * What a selection caught.
 *
 * @param changes of the builds with a failure, those in which a failing test was selected
 * @param failures of the failing tests, those that were selected
 */
public record Catch(Recall changes, Recall failures) {}
