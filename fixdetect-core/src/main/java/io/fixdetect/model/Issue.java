package io.fixdetect.model;

import java.util.List;
import java.util.Map;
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
 * @param buildUrls the addresses of its first and last failed builds, by their ids, as far as they are known
 * @param codeOwners those of its tests' files
 * @param jobs how it stands in each job, where several are shown as one. The first is the furthest from a fix, and all that
 *     names a build or counts runs is of that job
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
        FixEvidence fixEvidence,
        Map<String, String> buildUrls,
        Costs costs,
        List<String> codeOwners,
        List<InJob> jobs) {
    public static final int OUT_OF_REACH = 1000;

    /** An issue as one job has it, perhaps under an id of its own. */
    public record InJob(
            JobName job,
            String id,
            State state,
            long failures,
            String lastFailedBuild,
            Optional<String> lastFailedUrl) {}

    public Issue {
        buildUrls = Map.copyOf(buildUrls);
        codeOwners = List.copyOf(codeOwners);
        jobs = List.copyOf(jobs);
        tests = List.copyOf(tests);
        variants = List.copyOf(variants);
        events = List.copyOf(events);
    }

    /** Whether it is failing, and more often than it used to. */
    public boolean isRegression() {
        return state.isFailing() && change.isPresent() && change.get().kind() == ChangePoint.Kind.REGRESSION;
    }

    public Optional<String> firstFailedUrl() {
        return Optional.ofNullable(buildUrls.get(firstFailedBuild));
    }

    public Optional<String> lastFailedUrl() {
        return Optional.ofNullable(buildUrls.get(lastFailedBuild));
    }

    /** Its assignee or, without one, its code owners. */
    public List<String> owners() {
        return triage.assignee().map(List::of).orElse(codeOwners);
    }

    /** The same with other code owners. */
    public Issue withCodeOwners(List<String> names) {
        return new Issue(
                id,
                title,
                state,
                tests,
                variants,
                failures,
                exposures,
                cleanRuns,
                firstFailedBuild,
                lastFailedBuild,
                confidence,
                cleanRunsNeeded,
                change,
                sample,
                events,
                timeline,
                triage,
                causes,
                fixEvidence,
                buildUrls,
                costs,
                names,
                jobs);
    }

    /** When one of the builds that it names ran. */
    public BuildTime timeOf(String build) {
        return timeline.buildList().at(build);
    }
}
