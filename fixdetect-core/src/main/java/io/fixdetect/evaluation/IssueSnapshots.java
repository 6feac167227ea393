package io.fixdetect.evaluation;

import static java.util.stream.Collectors.groupingBy;

import io.fixdetect.blame.BuildCommits;
import io.fixdetect.blame.SuspectFinder;
import io.fixdetect.decision.Decisions;
import io.fixdetect.decision.StoredDecision;
import io.fixdetect.issue.AffectedTest;
import io.fixdetect.issue.ExposureLog;
import io.fixdetect.issue.FailureHistory;
import io.fixdetect.issue.IssueIndex;
import io.fixdetect.issue.IssueStateMachine;
import io.fixdetect.issue.TrackedIssue;
import io.fixdetect.issue.TrackedSymptom;
import io.fixdetect.issue.TriageSummary;
import io.fixdetect.model.Blame;
import io.fixdetect.model.Build;
import io.fixdetect.model.Causes;
import io.fixdetect.model.ChangePoint;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Grouping;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Settings;
import io.fixdetect.model.State;
import io.fixdetect.symptom.FailureTraits;
import io.fixdetect.symptom.SimilarFailures;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;

/** Turns tracked issues into the values that users get, as they stand now. */
final class IssueSnapshots {
    private final IssueIndex index;
    private final IntUnaryOperator startOf;
    private final Decisions rulings;
    private final Settings settings;
    private final Instant now;
    private final List<String> builds;
    private final BuildCommits changes;

    /** The issues that first and last failed in the same builds, until they are looked at for likenesses. */
    private final Map<List<Integer>, List<TrackedIssue>> cohorts;

    private final Map<String, Grouping.Related> related = new HashMap<>();

    IssueSnapshots(
            MainBranch mainline, Decisions rulings, Settings settings, Function<String, Build> facts, Instant now) {
        this.index = mainline.index();
        this.startOf = mainline::startOf;
        this.rulings = rulings;
        this.settings = settings;
        this.now = now;
        builds = List.copyOf(mainline.builds().ids());
        changes = new BuildCommits(mainline.builds(), facts);
        cohorts = index.issues().stream()
                .filter(issue -> !rulings.isSetApart(issue.head().group()))
                .collect(groupingBy(IssueSnapshots::cohortOf));
    }

    private static List<Integer> cohortOf(TrackedIssue issue) {
        return List.of(issue.head().firstFailure(), issue.lastFailure());
    }

    Issue of(TrackedIssue issue) {
        IssueStateMachine evidence = issue.evidence();
        ExposureLog log = evidence.log();
        List<AffectedTest> sites = issue.symptoms().stream()
                .flatMap(symptom -> symptom.sites().all().stream())
                .toList();
        List<StoredDecision> said = TriageSummary.about(issue, index, rulings);
        SuspectFinder blaming = new SuspectFinder(issue, experimentsIn(said), changes, settings, builds);
        Blame introduced = blaming.introduced(startOf.applyAsInt(issue.head().firstFailure()));
        boolean runs = issue.state() != State.NOT_RUN;
        return new Issue(
                issue.id(),
                issue.head().name().title(),
                issue.state(),
                sites.stream().map(AffectedTest::test).distinct().sorted().toList(),
                sites.stream()
                        .map(site -> site.key().variant())
                        .filter(variant -> !variant.isEmpty())
                        .distinct()
                        .sorted()
                        .toList(),
                issue.symptoms().stream().mapToLong(TrackedSymptom::failures).sum(),
                log.between(0, log.runs()),
                evidence.cleanRuns(),
                builds.get(log.buildOf(0)),
                builds.get(issue.lastFailure()),
                evidence.probabilityFixed(),
                evidence.cleanRunsNeeded(),
                evidence.change(builds).filter(change -> runs).map(change -> aligned(change, introduced)),
                Collections.max(issue.symptoms(), Comparator.comparingInt(TrackedSymptom::lastFailure))
                        .sample()
                        .failure(),
                issue.head().states().events(builds),
                log.timeline(builds),
                TriageSummary.of(issue, index, rulings, now),
                new Causes(
                        grouping(issue),
                        introduced,
                        evidence.wasReopened(),
                        runs ? blaming.ended() : Optional.empty()));
    }

    private static List<Decision.Experiment> experimentsIn(List<StoredDecision> said) {
        return said.stream()
                .map(StoredDecision::decision)
                .filter(Decision.Experiment.class::isInstance)
                .map(Decision.Experiment.class::cast)
                .toList();
    }

    /** A regression gets the range of its suspects, which weighs the changes as well as the rates. */
    private ChangePoint aligned(ChangePoint change, Blame introduced) {
        if (change.kind() != ChangePoint.Kind.REGRESSION) {
            return change;
        }
        int likeliest = builds.lastIndexOf(change.likeliestBuild());
        return new ChangePoint(
                change.kind(),
                builds.get(Math.min(likeliest, builds.lastIndexOf(introduced.firstBuild()))),
                change.likeliestBuild(),
                builds.get(Math.max(likeliest, builds.lastIndexOf(introduced.lastBuild()))),
                change.before(),
                change.after(),
                change.confidence());
    }

    private Grouping grouping(TrackedIssue issue) {
        FailureHistory head = issue.head().sites().footprint();
        List<Grouping.Symptom> symptoms = new ArrayList<>();
        for (TrackedSymptom symptom : issue.symptoms()) {
            List<Grouping.Reason> reasons = new ArrayList<>(new LinkedHashSet<>(rulings.reasonsFor(symptom.group())));
            symptom.leftBecause()
                    .filter(reason -> index.issueOf(index.withId(reason.other()).orElseThrow()) != issue)
                    .ifPresent(reasons::add);
            if (symptom != issue.head()) {
                reasons.add(new Grouping.Reason(
                        Grouping.Kind.FAILS_TOGETHER,
                        issue.id(),
                        builds.get(symptom.joinedIn()),
                        symptom.sites().footprint().sharedWith(head)));
            }
            symptoms.add(new Grouping.Symptom(
                    symptom.id(),
                    symptom.name().title(),
                    symptom.tests(),
                    symptom.failures(),
                    builds.get(symptom.lastFailure()),
                    reasons));
        }
        return new Grouping(symptoms, relatedTo(issue));
    }

    private Optional<Grouping.Related> relatedTo(TrackedIssue issue) {
        List<TrackedIssue> cohort = cohorts.remove(cohortOf(issue));
        if (cohort != null && cohort.size() > 1) {
            List<FailureTraits> likenesses = cohort.stream()
                    .map(member -> member.head().sample())
                    .map(sample -> FailureTraits.of(sample.test(), sample.failure()))
                    .toList();
            for (SimilarFailures.Cluster cluster : SimilarFailures.among(likenesses)) {
                List<String> ids = cluster.members().stream()
                        .map(member -> cohort.get(member).id())
                        .toList();
                Grouping.Related found = new Grouping.Related(ids, cluster.aspects());
                ids.forEach(id -> related.put(id, found));
            }
        }
        return Optional.ofNullable(related.get(issue.id()));
    }
}
