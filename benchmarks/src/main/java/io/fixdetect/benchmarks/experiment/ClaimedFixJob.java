package io.fixdetect.benchmarks.experiment;

import static java.util.Objects.requireNonNull;

import io.fixdetect.decision.Decisions;
import io.fixdetect.decision.StoredDecision;
import io.fixdetect.evaluation.Tracker;
import io.fixdetect.experiment.FixCheck;
import io.fixdetect.experiment.Observation;
import io.fixdetect.gate.ReviewScope;
import io.fixdetect.history.CompactBuild;
import io.fixdetect.history.StoredNames;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.issue.TrackedIssue;
import io.fixdetect.model.Build;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Report;
import io.fixdetect.model.Settings;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Verification;
import io.fixdetect.model.Verification.Verdict;
import io.fixdetect.owners.CodeOwners;
import io.fixdetect.state.JobState;
import io.fixdetect.symptom.SymptomCache;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * A job in which one commit claims to fix each flake, and is verified after its build as {@code verify --until-fixed} does.
 * It drives the tracker as a store would, which is many times faster.
 */
final class ClaimedFixJob {
    static final int BUILDS_WATCHED = 400;
    private static final int FLAKES = 10;
    private static final int EARLIEST_CHANGE = 40;
    private static final int LATEST_CHANGE = 300;
    private static final int FEWEST_FAILURES = 3;
    private static final int MOST_RUNS = 500;
    private static final double TRUE_FIXES = 0.5;

    /** Of the rest. Partial fixes are then a fifth of all that help, where the defaults expect 8%. */
    private static final double PARTIAL_FIXES = 0.25;

    private static final Observation OCCURRED = new Observation(Observation.Kind.OCCURRED, "");

    enum Effect {
        FIXES("fixes it"),
        RARER("makes it 5 to 20 times rarer"),
        NONE("does nothing");

        private final String words;

        Effect(String words) {
            this.words = words;
        }

        @Override
        public String toString() {
            return words;
        }
    }

    /** The builds are those from the change to the verdict, both included, or 0 if there was none. */
    record Result(Effect effect, int builds, int reruns) {
        boolean isFixed() {
            return builds > 0;
        }

        boolean isFixedAtOnce() {
            return builds == 1;
        }
    }

    private record Flake(TestId test, Effect effect, int change, double before, double after, BitSet failed) {}

    private final RandomDraws draws;
    private final double machine;
    private final List<Flake> flakes;
    private final TestCatalog catalog = new TestCatalog();
    private final SymptomCache symptoms = new SymptomCache();
    private final Map<String, Build> facts = new HashMap<>();
    private final List<StoredDecision> decisions = new ArrayList<>();
    private final Map<TestId, Integer> reruns = new HashMap<>();
    private Tracker tracker;

    /** The machine fails so many times as often as CI; 0 stands for no reruns. The builds depend on the seed alone. */
    ClaimedFixJob(long seed, double machine) {
        this.machine = machine;
        draws = new RandomDraws(seed);
        flakes = IntStream.range(0, FLAKES).mapToObj(this::drawFlake).toList();
        tracker = tracker(new JobState(JobState.SavedRows.NONE));
    }

    private Flake drawFlake(int number) {
        Effect effect =
                draws.happens(TRUE_FIXES) ? Effect.FIXES : draws.happens(PARTIAL_FIXES) ? Effect.RARER : Effect.NONE;
        double before = draws.flakyRate();
        double after =
                switch (effect) {
                    case FIXES -> 0;
                    case RARER -> before / draws.logUniform(5, 20);
                    case NONE -> before;
                };
        int change = draws.between(EARLIEST_CHANGE, LATEST_CHANGE);
        BitSet failed = new BitSet();
        for (int build = 0; build < LATEST_CHANGE + BUILDS_WATCHED; build++) {
            failed.set(build, draws.happens(build < change ? before : after));
        }
        return new Flake(new TestId("shop.Part" + number + "Test#runs"), effect, change, before, after, failed);
    }

    private Tracker tracker(JobState state) {
        Decisions made = new Decisions(decisions, RandomDraws.CONFIDENCE);
        return new Tracker(
                new Tracker.Inputs(
                        Settings.DEFAULT, catalog, made, id -> requireNonNull(facts.get(id)), () -> CodeOwners.NONE),
                state);
    }

    /** Of the flakes that failed often enough for someone to try a fix. */
    List<Result> run() {
        List<Flake> noticed = flakes.stream()
                .filter(flake -> flake.failed.get(0, flake.change).cardinality() >= FEWEST_FAILURES)
                .toList();
        for (int build = 0; build < LATEST_CHANGE + BUILDS_WATCHED; build++) {
            int now = build;
            List<Flake> changed =
                    noticed.stream().filter(flake -> flake.change == now).toList();
            record(build, changed);
            changed.stream()
                    .filter(flake -> machine > 0 && !flake.failed.get(now))
                    .forEach(this::verify);
        }
        return noticed.stream().map(this::result).toList();
    }

    private void record(int number, List<Flake> changed) {
        List<Commit> commits = new ArrayList<>();
        changed.forEach(flake -> commits.add(new Commit(
                fixOf(flake), "Fix flaky " + flake.test.value().substring("shop.".length()), "", List.of())));
        commits.add(Commit.of("c" + number, List.of("web/page" + number + ".js")));
        Build build = Build.builder(Integer.toString(number), number)
                .commit("c" + number)
                .commits(commits)
                .report(Report.of(flakes.stream()
                        .map(flake -> RandomDraws.run(flake.test.value(), flake.failed.get(number)))
                        .toList()))
                .build();
        CompactBuild compact = CompactBuild.of(StoredNames.applyTo(build, catalog), catalog, symptoms);
        facts.put(build.id(), compact.facts());
        tracker.advance(compact, ReviewScope.NOTHING);
    }

    private String fixOf(Flake flake) {
        return "fix" + flakes.indexOf(flake);
    }

    private TrackedIssue issueOf(Flake flake) {
        return tracker.conclusions()
                .find(flake.test, Failure.UNKNOWN)
                .orElseThrow()
                .issue();
    }

    private void verify(Flake flake) {
        String id = issueOf(flake).id();
        FixCheck check = FixCheck.againstControl(RandomDraws.CONFIDENCE);
        Verdict verdict = rerun(check, flake).orElse(Verdict.INCONCLUSIVE);
        if (verdict == Verdict.CONFIRMED) {
            OptionalInt needed = tracker.conclusions().controlFailuresNeeded(id, verification(verdict, check, flake));
            check.continueTo(needed.orElse(0));
            verdict = rerun(check, flake).orElse(Verdict.CONFIRMED);
        }
        StoredDecision stored = new StoredDecision(
                decisions.size() + 1,
                Instant.EPOCH,
                new Decision.Verify(id, verification(verdict, check, flake)),
                List.of(new StoredDecision.Anchor(id, flake.test, Failure.UNKNOWN)),
                Integer.toString(flake.change));
        if (stored.changesHistory()) {
            decisions.add(stored);
            tracker = tracker(tracker.state());
            tracker.carryOut(stored);
        }
    }

    private Optional<Verdict> rerun(FixCheck check, Flake flake) {
        while (check.verdict().isEmpty() && reruns.getOrDefault(flake.test, 0) < MOST_RUNS) {
            reruns.merge(flake.test, 1, Integer::sum);
            double rate = machine * (check.isControlNext() ? flake.before : flake.after);
            check.record(draws.happens(rate) ? OCCURRED : Observation.CLEAN);
        }
        return check.verdict();
    }

    private Verification verification(Verdict verdict, FixCheck check, Flake flake) {
        return new Verification(
                verdict,
                check.after(),
                check.before(),
                RandomDraws.CONFIDENCE,
                new Verification.Code(fixOf(flake), false, "c" + (flake.change - 1)),
                "",
                Instant.EPOCH);
    }

    private Result result(Flake flake) {
        int builds = issueOf(flake)
                .head()
                .states()
                .fixes()
                .map(build -> build - flake.change + 1)
                .filter(since -> since > 0 && since <= BUILDS_WATCHED)
                .findFirst()
                .orElse(0);
        return new Result(flake.effect, builds, reruns.getOrDefault(flake.test, 0));
    }
}
