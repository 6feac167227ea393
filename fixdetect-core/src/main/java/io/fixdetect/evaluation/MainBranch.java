package io.fixdetect.evaluation;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.changepoint.fix.Experience;
import io.fixdetect.decision.Decisions;
import io.fixdetect.decision.SymptomInTest;
import io.fixdetect.gate.MissingTests;
import io.fixdetect.history.BuildResults;
import io.fixdetect.history.ChangedFiles;
import io.fixdetect.history.CommitGraph;
import io.fixdetect.history.MainBuilds;
import io.fixdetect.history.Outages;
import io.fixdetect.history.ShardResults;
import io.fixdetect.history.SuiteHistory;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.history.Wire;
import io.fixdetect.issue.AffectedTest;
import io.fixdetect.issue.AffectedTests;
import io.fixdetect.issue.CuesAndRetries;
import io.fixdetect.issue.IssueIndex;
import io.fixdetect.issue.Occurrence;
import io.fixdetect.issue.SampleFailures;
import io.fixdetect.issue.TrackedIssue;
import io.fixdetect.issue.TrackedSymptom;
import io.fixdetect.model.Build;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Outage;
import io.fixdetect.model.Tally;
import io.fixdetect.model.Transition;
import io.fixdetect.regroup.IssueRebuilder;
import io.fixdetect.regroup.Regrouping;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The issues and outages of the main branch. */
public final class MainBranch {
    /** Issues that start in the same build probably share a cause, so together they teach the job no more than this. */
    public static final double MOST_LESSONS_PER_BUILD = 3;

    private final TestCatalog catalog;
    private final Decisions rulings;
    private final double confidence;
    private final MainBuilds builds;
    private final SuiteHistory suite;
    private final Outages outages = new Outages();
    private final IssueIndex index = new IssueIndex();
    private final MissingTests missingTests;
    private Experience experience = new Experience();

    MainBranch(TestCatalog catalog, CommitGraph commits, Decisions rulings, double confidence) {
        this.catalog = catalog;
        this.rulings = rulings;
        this.confidence = confidence;
        this.builds = new MainBuilds(commits);
        this.suite = new SuiteHistory(catalog);
        this.missingTests = new MissingTests(catalog);
    }

    MainBuilds builds() {
        return builds;
    }

    IssueIndex index() {
        return index;
    }

    Optional<TrackedIssue> issueOf(SymptomInTest subject) {
        return index.find(subject).map(index::issueOf);
    }

    /** Also by the id of any of its symptoms. */
    Optional<TrackedIssue> withId(String id) {
        return index.withId(id).map(index::issueOf);
    }

    List<Outage> outages() {
        return outages.all();
    }

    MissingTests missingTests() {
        return missingTests;
    }

    /** The build in which an issue's failures began, where it was first taken for an outage. */
    int startOf(int firstFailure) {
        return outages.startOf(firstFailure);
    }

    BuildResults read(List<ShardResults> parts, boolean main) {
        BuildResults results = new BuildResults(parts, suite::isOutage, suite, catalog);
        if (main && !results.outages().isEmpty() && outages.hasLasted()) {
            outages.turnIntoBreak(builds.latest() + 1);
            return new BuildResults(parts, part -> false, suite, catalog);
        }
        return results;
    }

    /** Judges a failure of any branch by what is known before its build is taken in. */
    Finding judge(Occurrence occurrence, int earlierInBranch, int commit) {
        Optional<TrackedSymptom> symptom = index.find(occurrence.subject());
        Optional<TrackedIssue> issue = symptom.map(index::issueOf);
        Optional<AffectedTest> site = symptom.flatMap(known -> known.sites().find(occurrence.site()));
        return new Finding(
                occurrence.site().test(),
                occurrence.site().variant(),
                issue.map(known -> known.judge(
                                site,
                                () -> symptom.orElseThrow().sites().siblingsOf(occurrence),
                                earlierInBranch,
                                commit,
                                builds))
                        .orElse(Finding.Verdict.NEW),
                occurrence.retries().passed(),
                issue.map(TrackedIssue::id),
                occurrence.symptom().title(),
                site.or(() -> symptom.flatMap(known -> known.sites()
                                .siblingsOf(occurrence)
                                .filter(AffectedTest::hasFlaked)
                                .findFirst()))
                        .map(AffectedTest::tally)
                        .orElse(new Tally(0, 0)));
    }

    List<Transition> add(Build build, int commit, BuildResults results, List<Occurrence> occurrences) {
        boolean comparable = commit != CommitGraph.UNKNOWN && builds.latestCommit() != CommitGraph.UNKNOWN;
        boolean same = comparable && commit == builds.latestCommit();
        ChangedFiles changes = new ChangedFiles(build.changedFiles(), same, comparable && !same);
        builds.add(build.id(), commit, changes);

        Map<TrackedSymptom, List<Occurrence>> known = new HashMap<>();
        Map<String, List<Occurrence>> unknown = new LinkedHashMap<>();
        for (Occurrence occurrence : occurrences) {
            index.find(occurrence.subject())
                    .map(symptom -> known.computeIfAbsent(symptom, unused -> new ArrayList<>()))
                    .orElseGet(() -> unknown.computeIfAbsent(occurrence.group(), unused -> new ArrayList<>()))
                    .add(occurrence);
        }
        index.issues().forEach(issue -> issue.add(builds, results, changes, known));
        double weight = Math.min(1, MOST_LESSONS_PER_BUILD / Math.max(1, unknown.size()));
        unknown.values().forEach(own -> open(own, results, weight));

        experience.endBuild();
        suite.add(builds.latest(), results.variants());
        outages.add(build.id(), results.outages(), changes.changesCode());
        return conclude(new Regrouping(index, builds, rulings).run(new IssueRebuilder(builds, experience, confidence)));
    }

    private void open(List<Occurrence> occurrences, BuildResults results, double weight) {
        Occurrence first = occurrences.get(0);
        TrackedSymptom symptom = new TrackedSymptom(
                index.newName(first.group(), first.group(), first.symptom().title(), rulings),
                new AffectedTests(catalog),
                new SampleFailures(),
                weight);
        symptom.count(occurrences);
        symptom.sites().add(builds, results, occurrences, Cue.UNKNOWN, true);
        CuesAndRetries circumstances = new CuesAndRetries();
        circumstances.note(builds.latest(), Occurrence.mildestRetries(occurrences));
        index.add(TrackedIssue.start(List.of(symptom), circumstances, experience, confidence));
    }

    private List<Transition> conclude(Set<TrackedSymptom> splitOff) {
        List<Transition> transitions = new ArrayList<>();
        for (TrackedIssue issue : index.issues()) {
            Optional<Transition> transition = issue.conclude(builds);
            if (splitOff.contains(issue.head()) && issue.state().isFailing()) {
                // Nobody has heard of this id yet.
                String build = builds.ids().get(builds.latest());
                transitions.add(new Transition(
                        build, issue.id(), issue.head().name().title(), Optional.empty(), issue.state()));
            } else {
                transition.ifPresent(transitions::add);
            }
        }
        return transitions;
    }

    void writeTo(DataOutput out) throws IOException {
        builds.writeTo(out);
        suite.writeTo(out);
        outages.writeTo(out);
        missingTests.writeTo(out);
        experience.writeTo(out);
        Wire.writeAll(out, index.issues(), issue -> issue.writeTo(out));
    }

    void restore(DataInput in) throws IOException {
        builds.restore(in);
        suite.restore(in);
        outages.restore(in);
        missingTests.restore(in);
        experience = Experience.readFrom(in);
        Wire.readAll(in, () -> TrackedIssue.readFrom(in, catalog, confidence, experience))
                .forEach(index::add);
    }
}
