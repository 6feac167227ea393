package io.fixdetect.evaluation;

import static java.util.stream.Collectors.groupingBy;

import io.fixdetect.blame.BuildCommits;
import io.fixdetect.blame.SuspectFinder;
import io.fixdetect.decision.Decisions;
import io.fixdetect.decision.StoredDecision;
import io.fixdetect.issue.AffectedTest;
import io.fixdetect.issue.ExposureLog;
import io.fixdetect.issue.FailureHistory;
import io.fixdetect.issue.IssueCosts;
import io.fixdetect.issue.IssueIndex;
import io.fixdetect.issue.IssueStateMachine;
import io.fixdetect.issue.Issues;
import io.fixdetect.issue.SampleFailures;
import io.fixdetect.issue.TrackedIssue;
import io.fixdetect.issue.TrackedSymptom;
import io.fixdetect.issue.TriageSummary;
import io.fixdetect.model.Blame;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildCost;
import io.fixdetect.model.BuildList;
import io.fixdetect.model.Causes;
import io.fixdetect.model.ChangePoint;
import io.fixdetect.model.Decision;
import io.fixdetect.model.FixEvidence;
import io.fixdetect.model.Grouping;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Settings;
import io.fixdetect.model.State;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Timeline;
import io.fixdetect.model.Triage;
import io.fixdetect.owners.CodeOwners;
import io.fixdetect.symptom.FailureTraits;
import io.fixdetect.symptom.SimilarFailures;
import io.fixdetect.symptom.Symptoms;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns tracked issues into the values that users get, as they stand now. */
final class IssueSnapshots {
    private final Issues issues;
    private final IssueIndex index;
    private final IssueIndex unchanged;
    private final IntUnaryOperator startOf;
    private final Decisions decisions;
    private final Settings settings;
    private final Instant now;
    private final List<String> builds;
    private final BuildList buildList;
    private final IssueCosts costs;
    private final BuildCommits changes;
    private final Function<String, Build> facts;
    private final Supplier<CodeOwners> owners;
    private final Map<String, Optional<String>> urls = new HashMap<>();

    private final Set<Integer> startsSearched = new HashSet<>();
    private final Map<String, Grouping.Related> related = new HashMap<>();

    /** Issues catch up in a copy of the main branch, since reading must not change what later builds conclude. */
    IssueSnapshots(MainBranch original, MainBranch copy, Tracker.Inputs inputs, Instant now) {
        unchanged = original.issues().index();
        this.now = now;
        issues = copy.issues();
        index = issues.index();
        startOf = copy.outages()::startOf;
        decisions = inputs.decisions();
        settings = inputs.settings();
        facts = inputs.facts();
        owners = inputs.owners();
        builds = copy.history().builds().ids();
        buildList = new BuildList(builds, copy.history().log().timesOfMain());
        costs = new IssueCosts(copy.history());
        changes = new BuildCommits(copy.history().builds(), inputs.facts());
    }

    /** In the order in which they first failed. */
    List<Issue> inStates(Predicate<State> wanted) {
        return index.inStates(wanted)
                .map(this::of)
                .sorted(Comparator.comparingInt(issue -> issue.timeline().start()))
                .toList();
    }

    Issue of(TrackedIssue issue) {
        findRelated(issue.head().firstFailure());
        issues.caughtUp(issue).machine().posterior().hold(issues.experience());
        Issue snapshot = owners.get().applyTo(snapshot(issue));
        index.unload(issue);
        return snapshot;
    }

    private Issue snapshot(TrackedIssue issue) {
        IssueStateMachine machine = issue.machine();
        ExposureLog log = machine.log();
        List<AffectedTest> tests = issue.tests();
        List<StoredDecision> decided = TriageSummary.about(issue, index, decisions);
        Triage triage = TriageSummary.of(issue, index, decisions, now);
        SuspectFinder suspects = new SuspectFinder(
                issue, experimentsIn(decided), confirmedIn(decided), triage.ticket(), changes, settings, builds);
        Blame introduced = suspects.introduced(startOf.applyAsInt(issue.head().firstFailure()));
        boolean runs = issue.state() != State.NOT_RUN;
        Optional<ChangePoint> change =
                machine.change(builds).filter(step -> runs).map(step -> aligned(step, introduced, machine));
        return new Issue(
                issue.id(),
                issue.head().name().title(),
                issue.state(),
                tests.stream().map(AffectedTest::test).distinct().sorted().toList(),
                tests.stream()
                        .map(test -> test.key().variant())
                        .filter(variant -> !variant.isEmpty())
                        .distinct()
                        .sorted()
                        .toList(),
                issue.symptoms().stream().mapToLong(TrackedSymptom::failures).sum(),
                log.between(0, log.runs()),
                machine.cleanRuns(),
                builds.get(log.buildOf(0)),
                builds.get(issue.lastFailure()),
                machine.probabilityFixed(),
                machine.cleanRunsNeeded(),
                change,
                unchanged
                        .latestSample(
                                Collections.max(issue.symptoms(), Comparator.comparingInt(TrackedSymptom::lastFailure)))
                        .failure(),
                issue.head().states().events(builds),
                timeline(log, tests),
                triage,
                new Causes(
                        grouping(issue), introduced, machine.wasReopened(), runs ? suspects.ended() : Optional.empty()),
                new FixEvidence(
                        machine.onSideBranches(),
                        machine.rateRuledOut().filter(rate -> runs),
                        issue.weakening(),
                        machine.reruns()),
                urlsOf(builds.get(log.buildOf(0)), builds.get(issue.lastFailure())),
                costs.of(issue, change.filter(fix -> issue.state() == State.FIXED)),
                List.of(),
                List.of());
    }

    private Timeline timeline(ExposureLog log, List<AffectedTest> tests) {
        Map<TestId, List<AffectedTest>> variants = tests.stream().collect(groupingBy(AffectedTest::test));
        Map<TestId, Timeline> byTest = new HashMap<>();
        if (variants.size() > 1) {
            variants.forEach((test, own) -> byTest.put(
                    test,
                    FailureHistory.ofAny(own.stream().map(AffectedTest::history).toList())
                            .timeline(
                                    buildList,
                                    Collections.min(own, Comparator.comparingInt(AffectedTest::firstFailure))
                                            .lead(),
                                    Map.of())));
        }
        return log.history().timeline(buildList, log.lead(), byTest);
    }

    /** Comes after all issues have been read. */
    List<BuildCost> buildCosts() {
        return costs.ofBuilds();
    }

    private Map<String, String> urlsOf(String... ids) {
        Map<String, String> found = new HashMap<>();
        for (String id : ids) {
            urls.computeIfAbsent(id, unused -> facts.apply(id).url()).ifPresent(url -> found.put(id, url));
        }
        return found;
    }

    private static List<Decision.Experiment> experimentsIn(List<StoredDecision> decided) {
        return decided.stream()
                .map(StoredDecision::decision)
                .filter(Decision.Experiment.class::isInstance)
                .map(Decision.Experiment.class::cast)
                .toList();
    }

    private Optional<SuspectFinder.ConfirmedFix> confirmedIn(List<StoredDecision> decided) {
        return decided.stream()
                .flatMap(stored -> stored.decision() instanceof Decision.Verify verify
                                && verify.fixingCommit().isPresent()
                        ? Stream.of(new SuspectFinder.ConfirmedFix(
                                verify.verification(), buildList.indexOf(stored.after())))
                        : Stream.empty())
                .reduce((earlier, later) -> later);
    }

    /** A regression gets the range of its suspects, which weighs the changes as well as the rates. */
    private ChangePoint aligned(ChangePoint change, Blame introduced, IssueStateMachine machine) {
        int likeliest = buildList.indexOf(change.likeliestBuild());
        boolean sameStep = !machine.roseSinceOnset() || buildList.indexOf(introduced.lastBuild()) > machine.onset();
        if (change.kind() != ChangePoint.Kind.REGRESSION || !sameStep) {
            return change;
        }
        return new ChangePoint(
                change.kind(),
                builds.get(Math.min(likeliest, buildList.indexOf(introduced.firstBuild()))),
                change.likeliestBuild(),
                builds.get(Math.max(likeliest, buildList.indexOf(introduced.lastBuild()))),
                change.before(),
                change.after(),
                change.confidence());
    }

    private Grouping grouping(TrackedIssue issue) {
        FailureHistory head = issue.head().affected().history();
        List<Grouping.Symptom> symptoms = new ArrayList<>();
        Set<String> ownIds = issue.symptoms().stream().map(TrackedSymptom::id).collect(Collectors.toSet());
        for (TrackedSymptom symptom : issue.symptoms()) {
            List<Grouping.Reason> reasons = new ArrayList<>(new LinkedHashSet<>(decisions.reasonsFor(symptom.group())));
            symptom.leftBecause()
                    .filter(reason -> !ownIds.contains(reason.other()))
                    .ifPresent(reasons::add);
            if (symptom != issue.head()) {
                reasons.add(new Grouping.Reason(
                        Grouping.Kind.FAILS_TOGETHER,
                        issue.id(),
                        builds.get(symptom.joinedIn()),
                        symptom.affected().history().sharedWith(head)));
            }
            symptoms.add(new Grouping.Symptom(
                    symptom.id(),
                    symptom.name().title(),
                    symptom.tests(),
                    symptom.failures(),
                    builds.get(symptom.lastFailure()),
                    reasons,
                    keyOf(symptom)));
        }
        return new Grouping(symptoms, Optional.ofNullable(related.get(issue.id())));
    }

    /** What a user has split off has a group of its own, which other jobs do not know. */
    private String keyOf(TrackedSymptom symptom) {
        if (!decisions.isSetApart(symptom.group())) {
            return symptom.group();
        }
        SampleFailures.Sample sample = unchanged.latestSample(symptom);
        return Symptoms.of(sample.test(), sample.failure()).key();
    }

    /** Looks for likenesses among the issues that first failed in a build, and last failed in one and the same. */
    private void findRelated(int start) {
        if (!startsSearched.add(start)) {
            return;
        }
        record Member(String id, int lastFailure, FailureTraits traits) {}
        Map<Integer, List<Member>> cohorts = unchanged
                .startedIn(start, 2)
                .filter(issue -> !decisions.isSetApart(issue.head().group()))
                .map(issue -> {
                    SampleFailures.Sample sample = unchanged.latestSample(issue.head());
                    return new Member(
                            issue.id(), issue.lastFailure(), FailureTraits.of(sample.test(), sample.failure()));
                })
                .collect(groupingBy(Member::lastFailure));
        cohorts.values().removeIf(cohort -> cohort.size() == 1);
        for (List<Member> cohort : cohorts.values()) {
            List<FailureTraits> traits = cohort.stream().map(Member::traits).toList();
            for (SimilarFailures.Cluster cluster : SimilarFailures.among(traits)) {
                Grouping.Related found = new Grouping.Related(
                        cluster.members().stream()
                                .map(member -> cohort.get(member).id)
                                .toList(),
                        cluster.aspects());
                found.issues().forEach(id -> related.put(id, found));
            }
        }
    }
}
