package io.fixdetect.gate;

import io.fixdetect.model.BuildReview;
import io.fixdetect.model.TestId;
import java.util.List;

/**
 * How a build would be judged, as far as that tells what to run again.
 *
 * @param changedTests those that passed, and that the build's change adds or edits
 */
public record Preview(BuildReview review, List<TestId> changedTests) {}
