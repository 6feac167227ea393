package io.fixdetect.gate;

import static io.fixdetect.parameters.GateParameters.KEPT_BUILDS;
import static io.fixdetect.parameters.GateParameters.MOST_FURTHER_TESTS;
import static java.util.stream.Collectors.groupingBy;

import io.fixdetect.gate.odds.Attempts;
import io.fixdetect.gate.odds.BreakRates;
import io.fixdetect.gate.odds.Streak;
import io.fixdetect.history.TestInVariant;
import io.fixdetect.history.TestStatus;
import io.fixdetect.issue.AffectedTest;
import io.fixdetect.issue.IssueIndex;
import io.fixdetect.issue.Issues;
import io.fixdetect.issue.Occurrence;
import io.fixdetect.issue.TrackedIssue;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Evidence;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Rerun;
import io.fixdetect.model.Result;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Gathers what the history knows of each failure of one build, and so says whose it is. */
final class FailureVerdicts {
    /** The share of the breaks of a flaky test that look just like its flake, where failures have a text. */
    private static final double SAME_SYMPTOM = 0.3;

    /** The chance that a change breaks a test in the way that it has already done in another build. */
    private static final double BREAKS_AGAIN = 0.5;

    /** A change is merged, or built upon, within so many builds. Later ones to the same files are about something else. */
    private static final int LIFE_OF_A_CHANGE = 100;

    /** A failure with its verdict, and with what later builds are to know of it. */
    record Judged(
            Occurrence failure,
            FailureLog.Key key,
            Finding finding,
            Sighting sighting,
            Optional<BreakRates.Lesson> lesson) {}

    /**
     * What the verdicts are read from.
     *
     * @param earlierInBranch for a side branch, in how many of its builds in a row a failure came before
     * @param otherAssertion the verdict of a failure whose test flakes at another line
     */
    record Sources(
            Issues issues,
            FailureLog log,
            RunCounts runs,
            BreakRates rates,
            FailedChanges failedChanges,
            BreakOrigins origins,
            ToIntFunction<Occurrence> earlierInBranch,
            Function<Occurrence, Optional<Finding.Verdict>> otherAssertion) {}

    private final Sources known;
    private final BuildPosition position;
    private final Change change;
    private final Map<TestInVariant, Rerun> reruns;

    FailureVerdicts(Sources known, BuildPosition position, Change change, Map<TestInVariant, Rerun> reruns) {
        this.known = known;
        this.position = position;
        this.change = change;
        this.reruns = reruns;
    }

    List<Judged> judge(List<Occurrence> failures) {
        List<FailureLog.Key> keys = failures.stream().map(FailureLog.Key::of).toList();
        Map<String, Long> furtherTests = keys.stream()
                .distinct()
                .filter(key -> known.log.of(key).isEmpty())
                .collect(groupingBy(FailureLog.Key::group, Collectors.counting()));
        return IntStream.range(0, failures.size())
                .mapToObj(i -> new OneFailure(failures.get(i), keys.get(i))
                        .judge(furtherTests.getOrDefault(keys.get(i).group(), 0L) <= MOST_FURTHER_TESTS))
                .toList();
    }

    private final class OneFailure {
        private final Occurrence failure;
        private final FailureLog.Key key;
        private final Optional<TrackedIssue> issue;
        private final Optional<AffectedTest> onMain;
        private final List<Sighting> sightings;
        private final Optional<Rerun> rerun;

        /** The main build from which the issue's latest fix is known to be in. */
        private final Optional<Integer> fix;

        OneFailure(Occurrence failure, FailureLog.Key key) {
            this.failure = failure;
            this.key = key;
            Optional<IssueIndex.Found> found = known.issues.index().find(failure.symptomInTest());
            issue = found.map(IssueIndex.Found::issue).map(known.issues::caughtUp);
            onMain = found.flatMap(symptom -> symptom.symptom().affected().find(failure.where()));
            sightings = known.log.of(key);
            // Where the build was recorded again, the attempts are no longer those that the reruns ended.
            rerun = Optional.ofNullable(reruns.get(failure.where()))
                    .filter(own -> own.attempts() == failure.attempts().size());
            fix = issue.flatMap(own -> own.state().hasStopped() ? own.fixBuild() : Optional.<Integer>empty())
                    .or(() -> issue.flatMap(own -> own.head().states().latestFix()))
                    .filter(build -> !position.lacks(build));
        }

        Judged judge(boolean mayBeOfOtherTests) {
            Optional<TestId> former = mayBeOfOtherTests ? formerName() : Optional.empty();
            FailurePast past = past(former, mayBeOfOtherTests);
            BreakRates.Contact contact = change.contactWith(failure, former.isPresent());
            RunCounts.Moment now = known.runs.now(key.variant(), failure.where().test());
            boolean repeatsChange = past.sightings().stream()
                    .filter(old -> !old.showsFlake() && !old.excused() && now.runsSince(old.at()) <= LIFE_OF_A_CHANGE)
                    .anyMatch(old -> known.failedChanges.repeats(old.change()));
            Streak streak = streak(breakChance(contact, past, repeatsChange));
            Tally onBase = rerun.map(Rerun::onBase).orElse(new Tally(0, 0));
            FailureCase facts = new FailureCase(
                    position.isMain(),
                    streak,
                    rerun.map(Rerun::reruns).orElse(0),
                    rerun.filter(own -> own.passedAlone() > 0).isPresent(),
                    onBase,
                    contact,
                    past,
                    past.belief(known.rates.unknownFlakeChance()).explain(streak, onBase, past.tests()),
                    onMain.isPresent(),
                    fix.map(unused -> issue.orElseThrow().state().hasStopped()
                                    ? FailureCase.Fix.STANDS
                                    : FailureCase.Fix.FAILED)
                            .orElse(FailureCase.Fix.NONE),
                    brokenBase().filter(unused -> onBase.failed() == onBase.runs()),
                    known.otherAssertion.apply(failure));
            Finding finding = finding(facts);
            Sighting sighting = new Sighting(
                    position.sideBranch().orElse(""),
                    position.onMain(),
                    position.onMain(),
                    now,
                    streak,
                    known.failedChanges.number(),
                    contact.touches(),
                    repeatsChange,
                    finding.verdict() == Finding.Verdict.KNOWN_FLAKY);
            boolean began = streak.builds() == 1 && facts.brokenBase().isEmpty();
            return new Judged(
                    failure,
                    key,
                    finding,
                    sighting,
                    began ? Optional.of(new BreakRates.Lesson(contact, facts.odds())) : Optional.empty());
        }

        /** A test whose file the change renames is known by its own name and its symptom. */
        private Optional<TestId> formerName() {
            return sightings.isEmpty()
                    ? known.log.testsWith(key).stream()
                            .filter(old -> change.mayRename(old, failure.where().test()))
                            .findFirst()
                    : Optional.empty();
        }

        private FailurePast past(Optional<TestId> former, boolean mayBeOfOtherTests) {
            // A test keeps its past when its reports begin to name a project.
            FailureLog.Key own = former.map(old -> new FailureLog.Key(
                            key.group(),
                            key.variant(),
                            TestId.of(old.className(), key.method().name())))
                    .orElse(
                            sightings.isEmpty()
                                    ? new FailureLog.Key(key.group(), failure.outerVariant(), key.method())
                                    : key);
            Predicate<Sighting> counts = old ->
                    (position.isMain() ? !old.goesOn() : !position.sideBranch().equals(Optional.of(old.branch())))
                            && old.from() >= fix.orElse(Integer.MIN_VALUE);
            FailurePast past = FailurePast.of(
                    known.log.of(own),
                    counts,
                    known.runs.now(own.variant(), former.orElse(failure.where().test())));
            if (known.log.of(own).isEmpty() && mayBeOfOtherTests) {
                FailurePast others = FailurePast.ofOtherTests(
                        known.log.firstInEachTest(key),
                        counts,
                        known.runs.now(key.variant(), failure.where().test()));
                past = others.sightings().isEmpty() || !others.isRecent() ? past : others;
            }
            boolean lacksEnd = !position.isMain()
                    && issue.flatMap(TrackedIssue::fixBuild)
                            .filter(position::lacks)
                            .isPresent();
            return lacksEnd ? past.asOf(position.onMain()) : past;
        }

        private double breakChance(BreakRates.Contact contact, FailurePast past, boolean repeatsChange) {
            double chance = known.rates.breakChance(contact, position.isMain());
            if (past.hasShownFlake()) {
                return failure.failure().equals(Failure.UNKNOWN) ? chance : SAME_SYMPTOM * chance;
            }
            return repeatsChange ? BREAKS_AGAIN : chance;
        }

        /** The break that a streak may be is that of any of its changes. */
        private Streak streak(double breakChance) {
            Optional<Streak> before = sightings.stream()
                    .filter(old -> position.isMain() && old.goesOn())
                    .map(Sighting::streak)
                    .findFirst();
            return new Streak(
                    1 + before.map(Streak::builds).orElseGet(() -> known.earlierInBranch.applyAsInt(failure)),
                    Attempts.of(attempts()),
                    Math.max(breakChance, before.map(Streak::breakChance).orElse(0.0)),
                    Streak.End.NOT_SEEN);
        }

        /** A pass before the last failure may be that of another shard, and then says nothing of this one. */
        private List<Attempt> attempts() {
            List<Attempt> all = failure.attempts();
            int own = all.size() - rerun.map(Rerun::reruns).orElse(0);
            boolean lastFailed = new TestRun(failure.where().test(), all.subList(0, own), Optional.empty()).result()
                    == Result.FAILED;
            return all.subList(lastFailed ? all.subList(0, own).lastIndexOf(Attempt.PASSED) + 1 : 0, all.size());
        }

        private Optional<Sighting> brokenBase() {
            int base = position.isMain() ? position.index() - 1 : position.onMain();
            return sightings.stream()
                    .filter(old ->
                            old.isOnMain() && !old.excused() && !old.streak().provesFlake() && old.from() <= base)
                    .filter(old -> base < (old.goesOn() ? old.until() + KEPT_BUILDS : old.until()))
                    .filter(old -> onMain.filter(test -> test.history().failed().intersects(old.from(), base + 1L)
                                    && known.issues.history().tests().statusIn(base, key.variant(), test.number())
                                            != TestStatus.SKIPPED)
                            .isPresent())
                    .findFirst();
        }

        private Finding finding(FailureCase facts) {
            Optional<Sighting> origin = position.isMain()
                    ? sightings.stream().filter(Sighting::goesOn).findFirst()
                    : facts.brokenBase();
            return new Finding(
                    failure.where().test(),
                    key.variant(),
                    facts.verdict(),
                    facts.passed(),
                    issue.map(TrackedIssue::id),
                    failure.symptom().title(),
                    onMain.map(AffectedTest::tally).orElse(new Tally(0, 0)),
                    new Evidence(
                            facts.reason(),
                            facts.probability(),
                            facts.past().lately(),
                            facts.past().silence(),
                            facts.contact().overlap(),
                            facts.contact().test(),
                            facts.streak().attempts().all(),
                            facts.reruns(),
                            facts.onBase(),
                            facts.streak().builds(),
                            origin.filter(unused -> !facts.passed() && facts.verdict() != Finding.Verdict.KNOWN_FLAKY)
                                    .map(first -> known.origins.of(first.from(), failure))));
        }
    }
}
