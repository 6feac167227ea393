package io.fixdetect;

import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Outcome;
import io.fixdetect.model.Report;
import io.fixdetect.model.ReportFile;
import io.fixdetect.model.Rerun;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Builds and decisions with everything that a store keeps of them, and with names that a CSV could spoil. */
final class RandomJob {
    private static final List<String> ODD = List.of(
            "plain",
            "ends in\u00a0",
            " padded ",
            "=1+1",
            "'=1",
            "a,\"b\";c",
            "two\r\nlines",
            "cafe\u0301",
            "Pool@1a2b3c4d",
            "password=hunter2secret");
    private static final List<String> PROJECTS = List.of("", "firefox", "webkit\u00a0");
    private static final Instant START = Instant.parse("2026-03-30T12:00:00.123456789Z");

    private final Random random;
    private final List<ReportFile> files = new ArrayList<>();
    private int builds;

    RandomJob(long seed) {
        random = new Random(seed);
    }

    /** Ids, orders and the order of recording all disagree. */
    Build nextBuild() {
        int number = ++builds;
        Build.Builder build = Build.builder(
                        oneIn(4) ? odd() + number : "" + (1000 - number), number - random.nextInt(3))
                .time(oneIn(3) ? null : START.minusSeconds(random.nextInt(1_000_000)))
                .commit(oneIn(5) ? null : commit(number))
                .parents(oneIn(2) ? List.of() : List.of(commit(number - 1), commit(number - 2)));
        if (oneIn(5)) {
            build.branch(pick(List.of("PR-1", "pr-1", "Main", "pool\u00a0")))
                    .base(oneIn(2) ? null : commit(number - 2));
        }
        if (oneIn(2)) {
            Commit.File file = new Commit.File("src/a/" + odd() + ".java", oneIn(2) ? List.of() : List.of("run"));
            build.commits(List.of(new Commit(commit(number), odd(), odd(), oneIn(4) ? List.of() : List.of(file))));
        }
        if (oneIn(3)) {
            build.changedFiles(oneIn(2) ? List.of() : List.of("src/a/B0Test.java", odd()));
        }
        if (oneIn(4)) {
            build.reruns(List.of(new Rerun(new TestId("a.Gone#" + odd()), odd(), 3, 2, 1, new Tally(1, 3))));
        }
        for (String variant : List.of("", "linux", "Linux", "linux")) {
            if (!oneIn(3)) {
                ReportFile file = nextFile();
                String shard = oneIn(4) ? odd() : "";
                build.report(new Report(variant, shard, file.runs(), !oneIn(8), oneIn(8), List.of(file)));
            }
        }
        return build.build();
    }

    /** Now and then a cache restores an earlier one. */
    private ReportFile nextFile() {
        if (!files.isEmpty() && oneIn(4)) {
            return pick(files);
        }
        List<TestRun> runs = new ArrayList<>();
        for (String project : oneIn(8) ? List.<String>of() : PROJECTS.subList(random.nextInt(3), 3)) {
            // The tests of the last project never fail, so that retention leaves nothing of it.
            boolean steady = project.equals(PROJECTS.get(2));
            for (int i = 0; i < ODD.size(); i++) {
                TestId test = new TestId((steady ? "a.Steady" : "a.B" + i % 3) + "Test#" + ODD.get(i));
                Optional<Duration> taken =
                        oneIn(3) ? Optional.empty() : Optional.of(Duration.ofNanos(random.nextInt(2_000_000_000)));
                runs.add(new TestRun(test, steady ? List.of(Attempt.PASSED) : attempts(i), taken, project, false));
            }
        }
        ReportFile.Stamp stamp = new ReportFile.Stamp(
                random.nextInt(2),
                random.nextLong(),
                pick(List.of(ReportFile.Uniqueness.values())),
                oneIn(2) ? 0 : random.nextLong(),
                false);
        files.add(new ReportFile(stamp, runs, Map.of(), Set.of()));
        return files.get(files.size() - 1);
    }

    private List<Attempt> attempts(int test) {
        if (!oneIn(12)) {
            return List.of(oneIn(10) ? Attempt.SKIPPED : Attempt.PASSED);
        }
        Failure failure = oneIn(6)
                ? Failure.UNKNOWN
                : new Failure("a.E" + test % 4, ODD.get(test), "a.E\r\n\tat a.Pool.run(Pool.java:" + builds + ")\n");
        Attempt failed = new Attempt(oneIn(2) ? Outcome.FAIL : Outcome.ERROR, failure);
        return pick(List.of(
                List.of(failed),
                List.of(failed, failed),
                List.of(failed, Attempt.PASSED),
                List.of(Attempt.PASSED, failed)));
    }

    /** One that a store with those issues takes. */
    Decision nextDecision(List<Issue> issues) {
        Issue issue = pick(issues);
        String id = issue.id();
        TestId test = issue.tests().get(0);
        List<Decision> decisions = new ArrayList<>(List.of(
                new Decision.ClaimFix(id, Optional.empty()),
                new Decision.Experiment(id, commit(builds), new Tally(9, 20), new Tally(0, 20)),
                new Decision.Mute(id, START.plus(Duration.ofDays(36_500))),
                new Decision.Assign(id, odd()),
                new Decision.Note(id, odd()),
                new Decision.Link(id, "https://tickets.example/1"),
                new Decision.Rename(test, new TestId("a.NewTest#renamed" + builds))));
        Stream.of(pick(issues).id())
                .filter(other -> !other.equals(id))
                .forEach(other -> decisions.add(new Decision.Merge(id, other)));
        if (issue.tests().size() > 1) {
            decisions.add(new Decision.Split(id, List.of(test)));
        }
        return pick(decisions);
    }

    boolean oneIn(int cases) {
        return random.nextInt(cases) == 0;
    }

    private static String commit(int number) {
        return "c0ffee" + (100 + number);
    }

    private String odd() {
        return pick(ODD);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
