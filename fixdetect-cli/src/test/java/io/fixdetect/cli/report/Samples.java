package io.fixdetect.cli.report;

import io.fixdetect.FixDetector;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Blame;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildList;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Causes;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Costs;
import io.fixdetect.model.Estimate;
import io.fixdetect.model.Event;
import io.fixdetect.model.Evidence;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Finding;
import io.fixdetect.model.FixEvidence;
import io.fixdetect.model.Grouping;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Outage;
import io.fixdetect.model.Report;
import io.fixdetect.model.Results;
import io.fixdetect.model.Settings;
import io.fixdetect.model.State;
import io.fixdetect.model.Suspect;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.model.Timeline;
import io.fixdetect.model.Triage;
import io.fixdetect.model.Verification;
import io.fixdetect.model.Weakening;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Analyses with set verdicts, so that no change to the detector moves the tests of the pages. */
final class Samples {
    private static final int BUILDS = 40;
    private static final Results RESULTS = new Results(200, 12, 0, 0);

    private Samples() {}

    static Analysis of(List<Issue> issues) {
        return new Analysis(Settings.DEFAULT, BUILDS, BUILDS, 6, RESULTS, issues, List.of(), List.of());
    }

    /** The text is in every place that users can fill. The one issue has the id a1 and the former id b2. */
    static Analysis withEverywhere(String text) {
        Finding finding = new Finding(
                new TestId(text),
                text,
                Finding.Verdict.NEW,
                false,
                Optional.of("a1"),
                text,
                new Tally(0, 9),
                new Evidence(
                        Evidence.Reason.BROKEN_ON_MAIN,
                        0.95,
                        new Tally(0, 0),
                        0,
                        Optional.empty(),
                        Evidence.TestChange.NONE,
                        new Tally(1, 1),
                        0,
                        new Tally(0, 0),
                        1,
                        Optional.of(new Evidence.Origin(text, Optional.of(new Commit(text, text, text, List.of()))))));
        return new Analysis(
                Settings.DEFAULT,
                BUILDS + 1,
                BUILDS,
                6,
                RESULTS,
                List.of(issue("a1", text, State.OPEN, triage(text, "javascript:" + text), text, 3, 9)),
                List.of(new Outage(text, text, 1, 6, text, false), new Outage(text, text, 1, 6, text, true)),
                List.of(new BuildReview(
                        text,
                        Optional.of(text),
                        false,
                        RESULTS,
                        false,
                        false,
                        List.of(finding),
                        List.of(),
                        List.of(),
                        0,
                        false,
                        Optional.empty())));
    }

    static Triage triage(String name, String ticket) {
        return new Triage(
                Optional.of(name),
                Optional.of(ticket),
                List.of("Ask " + name),
                Optional.of(Instant.parse("2030-01-02T03:04:00Z")),
                Optional.of(Triage.ClaimStatus.REFUTED),
                List.of(new Verification(
                        Verification.Verdict.NOT_RUN,
                        new Tally(0, 3),
                        new Tally(1, 3),
                        0.95,
                        new Verification.Code(name, true, name),
                        name,
                        Instant.parse("2030-01-01T03:04:00Z"))),
                List.of("b2"),
                Optional.empty(),
                Optional.of(name),
                Optional.of("Waits for " + name));
    }

    static Issue issue(String id, String title, State state, Triage triage, int... failures) {
        return issue(id, title, state, triage, "", failures);
    }

    private static Issue issue(String id, String title, State state, Triage triage, String prefix, int... failures) {
        List<String> builds = IntStream.rangeClosed(1, BUILDS)
                .mapToObj(number -> prefix + number)
                .toList();
        Timeline timeline = new Timeline(new BuildList(builds), new int[] {failures[0], BUILDS}, failures, Map.of());
        int last = failures[failures.length - 1];
        return new Issue(
                id,
                title,
                state,
                List.of(new TestId(title + "Test#first"), new TestId("shop.OtherTest#second" + id)),
                List.of(prefix + "linux"),
                failures.length,
                timeline.between(0, BUILDS),
                BUILDS - 1 - last,
                builds.get(failures[0]),
                builds.get(last),
                state == State.FIXED ? 0.97 : 0.25,
                state == State.FIXED ? 0 : 9,
                Optional.empty(),
                new Failure("Boom", title, "\tat " + title),
                IntStream.of(failures)
                        .mapToObj(build -> new Event(builds.get(build), build == last ? state : State.FIXED))
                        .toList(),
                timeline,
                triage,
                causes(id, title, builds.get(failures[0])),
                state == State.WEAKENED
                        ? new FixEvidence(
                                new Tally(0, 0),
                                Optional.empty(),
                                Optional.of(new Weakening(
                                        Weakening.Kind.REMOVES_CHECK, title, title, title, List.of("- " + title))),
                                Optional.empty())
                        : FixEvidence.NONE,
                Map.of(),
                Costs.NONE,
                List.of(),
                List.of());
    }

    /** The title stands for every text of the user's. */
    private static Causes causes(String id, String title, String build) {
        List<Suspect> suspects = List.of(new Suspect(
                title,
                new Commit(title, title, title, List.of()),
                false,
                build,
                0.4,
                Suspect.Overlap.TEST,
                Suspect.Basis.OBSERVED,
                new Tally(0, 9),
                new Tally(2, 9),
                new Estimate(0.2, -0.1, 0.5)));
        Grouping.Reason reason = new Grouping.Reason(Grouping.Kind.CONFIRMED_CAUSE, title, "", new Tally(0, 0));
        return new Causes(
                new Grouping(
                        List.of(new Grouping.Symptom(id, title, List.of(), 1, build, List.of(reason), "key")),
                        Optional.empty()),
                new Blame(Blame.Step.BEGAN, build, build, false, false, suspects, suspects, suspects),
                false,
                Optional.empty());
    }

    /** One build a day through 2031, as the detector concludes it. */
    static Analysis ofAYear() {
        Map<String, String> outcomes = Map.of(
                "Now", ".".repeat(305) + "..F".repeat(20),
                "Bursty", ".".repeat(10) + ("FF.F" + ".".repeat(35)).repeat(9) + "FF..",
                "Fixed", ".".repeat(290) + "F".repeat(12) + ".".repeat(63),
                "Gone", "F.".repeat(30) + "-".repeat(305));
        FixDetector detector = FixDetector.inMemory();
        for (int day = 0; day < 365; day++) {
            int index = day;
            detector.record(Build.builder(Integer.toString(day + 1), day)
                    .time(Instant.parse("2031-01-01T09:00:00Z").plusSeconds(86_400L * day))
                    .report(Report.of(outcomes.entrySet().stream()
                            .filter(test -> test.getValue().charAt(index) != '-')
                            .map(test -> TestRun.of(
                                    "shop." + test.getKey() + "Test#runs",
                                    test.getValue().charAt(index) == 'F'
                                            ? Attempt.failed(Failure.UNKNOWN)
                                            : Attempt.PASSED))
                            .toList()))
                    .build());
        }
        Analysis analysis = detector.analysis();
        return analysis.withIssues(analysis.issues().stream()
                .map(issue -> issue.title().startsWith("Now") ? issue.withCodeOwners(List.of("@acme/pool")) : issue)
                .toList());
    }
}
