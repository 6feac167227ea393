package io.fixdetect.tracking;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.changepoint.fix.Experience;
import io.fixdetect.model.Build;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Outage;
import io.fixdetect.model.Tally;
import io.fixdetect.model.Transition;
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
final class Mainline {
    /** Issues that start in the same build probably share a cause, so together they teach the job no more than this. */
    static final double MOST_LESSONS_PER_BUILD = 3;

    private final TestCatalog catalog;
    private final Rulings rulings;
    private final double confidence;
    private final MainBuilds builds;
    private final Suite suite;
    private final Outages outages = new Outages();
    private final IssueIndex index = new IssueIndex();
    private final MissingTests missingTests;
    private Experience experience = new Experience();

    Mainline(TestCatalog catalog, Commits commits, Rulings rulings, double confidence) {
        this.catalog = catalog;
        this.rulings = rulings;
        this.confidence = confidence;
        this.builds = new MainBuilds(commits);
        this.suite = new Suite(catalog);
        this.missingTests = new MissingTests(catalog);
    }

    MainBuilds builds() {
        return builds;
    }

    IssueIndex index() {
        return index;
    }

    Optional<TrackedIssue> issueOf(Subject subject) {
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

    BuildResults read(List<Part> parts, boolean main) {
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
        Optional<Site> site = symptom.flatMap(known -> known.sites().find(occurrence.site()));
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
                                .filter(Site::hasFlaked)
                                .findFirst()))
                        .map(Site::tally)
                        .orElse(new Tally(0, 0)));
    }

    List<Transition> add(Build build, int commit, BuildResults results, List<Occurrence> occurrences) {
        boolean comparable = commit != Commits.UNKNOWN && builds.latestCommit() != Commits.UNKNOWN;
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
        return conclude(new Regrouping(index, builds, rulings).run(new Reweighing(builds, experience, confidence)));
    }

    private void open(List<Occurrence> occurrences, BuildResults results, double weight) {
        Occurrence first = occurrences.get(0);
        TrackedSymptom symptom = new TrackedSymptom(
                index.newName(first.group(), first.group(), first.symptom().title(), rulings),
                new Sites(catalog),
                new Samples(),
                weight);
        symptom.count(occurrences);
        symptom.sites().add(builds, results, occurrences, Cue.UNKNOWN, true);
        Circumstances circumstances = new Circumstances();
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
