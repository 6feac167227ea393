package io.fixdetect.selection.learning;

import io.fixdetect.model.TestId;
import java.util.List;

/**
 * How one selectable test or class did in one build.
 *
 * @param failures how many of its tests failed, if only once
 * @param unexcused how many of those neither passed on a retry nor were known to be flaky
 * @param blame from 0 to 1, how far it is to be learnt from as a regression
 * @param seconds NaN if not known
 */
public record TestOutcome(String name, List<TestId> tests, int failures, int unexcused, double blame, double seconds) {}
