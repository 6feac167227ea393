package io.fixdetect.model;

import java.util.List;
import java.util.Optional;

/**
 * Failures with one cause, as they stand after some build.
 *
 * @param id that of its oldest symptom, and stable for as long as those failures look alike
 * @param tests those that have shown it, sorted
 * @param variants those in which it has occurred, sorted; empty for a job without variants
 * @param failures the runs in which it occurred, those that passed on a retry included
 * @param exposures the builds in which it had its chance, from its first failure on
 * @param cleanRuns the exposures since its last failure
 * @param confidence the probability that it is fixed
 * @param cleanRunsNeeded an estimate of the further clean runs that would confirm a fix; {@link #OUT_OF_REACH} stands
 *     for that many or more
 * @param change the fix that is confirmed or being confirmed, or else the latest confirmed step in its rate
 * @param sample its latest failure, with secrets masked and a long trace shortened in the middle
 * @param events every change of state, oldest first
 */
public record Issue(
        String id,
        String title,
        State state,
        List<TestId> tests,
        List<String> variants,
        long failures,
        Tally exposures,
        int cleanRuns,
        String firstFailedBuild,
        String lastFailedBuild,
        double confidence,
        int cleanRunsNeeded,
        Optional<ChangePoint> change,
        Failure sample,
        List<Event> events,
        Timeline timeline,
        Triage triage,
        Causes causes,
        FixEvidence fixEvidence) {
    public static final int OUT_OF_REACH = 1000;

    public Issue {
        tests = List.copyOf(tests);
        variants = List.copyOf(variants);
        events = List.copyOf(events);
    }

    /** Whether it is failing, and more often than it used to. */
    public boolean isRegression() {
        return state.isFailing() && change.isPresent() && change.get().kind() == ChangePoint.Kind.REGRESSION;
    }
}
