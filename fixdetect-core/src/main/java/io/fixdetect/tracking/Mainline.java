package io.fixdetect.tracking;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.fixdetect.changepoint.Experience;
import io.fixdetect.changepoint.FixPosterior;
import io.fixdetect.model.Build;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Outage;
import io.fixdetect.model.Tally;
import io.fixdetect.model.Transition;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The issues and outages of the main branch. */
final class Mainline {
    private static final int ID_LENGTH = 8;

    /** Issues that start in the same build probably share a cause, so together they teach the job no more than this. */
    private static final double MOST_LESSONS_PER_BUILD = 3;

    private final TestCatalog catalog;
    private final double confidence;
    private final MainBuilds builds;
    private final Suite suite;
    private final Outages outages = new Outages();
    private final Map<String, TrackedIssue> byGroup = new LinkedHashMap<>();
    private final Map<String, TrackedIssue> byId = new HashMap<>();
    private Experience experience = new Experience();

    Mainline(TestCatalog catalog, Commits commits, double confidence) {
        this.catalog = catalog;
        this.confidence = confidence;
        this.builds = new MainBuilds(commits);
        this.suite = new Suite(catalog);
    }

    List<String> builds() {
        return builds.ids();
    }

    Collection<TrackedIssue> issues() {
        return byGroup.values();
    }

    Optional<TrackedIssue> withGroup(String group) {
        return Optional.ofNullable(byGroup.get(group));
    }

    Optional<TrackedIssue> withId(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    List<Outage> outages() {
        return outages.all();
    }

    BuildResults read(List<Part> parts) {
        return new BuildResults(parts, suite, catalog);
    }

    /** Judges a failure of any branch by what is known before its build is taken in. */
    Finding judge(Occurrence occurrence, int earlierInBranch, int commit) {
        Optional<TrackedIssue> issue = withGroup(occurrence.group());
        Site.Key site = occurrence.site();
        return new Finding(
                site.test(),
                site.variant(),
                issue.map(known -> known.judge(site, earlierInBranch, commit, builds))
                        .orElse(Finding.Verdict.NEW),
                occurrence.retries().passed(),
                issue.map(TrackedIssue::id),
                occurrence.symptom().title(),
                issue.flatMap(known -> known.site(site)).map(Site::tally).orElse(new Tally(0, 0)));
    }

    List<Transition> add(Build build, int commit, BuildResults results, List<Occurrence> occurrences) {
        boolean comparable = commit != Commits.UNKNOWN && builds.latestCommit() != Commits.UNKNOWN;
        boolean same = comparable && commit == builds.latestCommit();
        ChangedFiles changes = new ChangedFiles(build.changedFiles(), same, comparable && !same);
        builds.add(build.id(), commit);

        Map<String, List<Occurrence>> unclaimed =
                occurrences.stream().collect(groupingBy(Occurrence::group, LinkedHashMap::new, toList()));
        for (TrackedIssue issue : byGroup.values()) {
            List<Occurrence> own = unclaimed.remove(issue.group());
            issue.add(builds, results, changes, own == null ? List.of() : own);
        }
        double weight = Math.min(1, MOST_LESSONS_PER_BUILD / Math.max(1, unclaimed.size()));
        unclaimed.values().forEach(own -> open(own, results, weight));

        experience.endBuild();
        suite.add(builds.latest(), results.variants());
        outages.add(build.id(), results.outages());
        List<Transition> transitions = new ArrayList<>();
        for (TrackedIssue issue : byGroup.values()) {
            issue.conclude(build.id()).ifPresent(transitions::add);
        }
        return transitions;
    }

    private void open(List<Occurrence> occurrences, BuildResults results, double weight) {
        Occurrence first = occurrences.get(0);
        int length = ID_LENGTH;
        while (byId.containsKey(first.group().substring(0, length))) {
            length++;
        }
        FixPosterior posterior =
                FixPosterior.afterFirstFailure(experience, weight, TrackedIssue.mildestRetries(occurrences));
        Suite.Lead lead = suite.leadOf(catalog.number(first.site().test()));
        TrackedIssue issue = new TrackedIssue(
                first.group(),
                first.group().substring(0, length),
                first.symptom().title(),
                new Sites(catalog),
                Evidence.afterFirstFailure(confidence, posterior, lead, builds.latest()));
        issue.open(results, occurrences);
        register(issue);
    }

    private void register(TrackedIssue issue) {
        byGroup.put(issue.group(), issue);
        byId.put(issue.id(), issue);
    }

    void writeTo(DataOutput out) throws IOException {
        builds.writeTo(out);
        suite.writeTo(out);
        outages.writeTo(out);
        experience.writeTo(out);
        Wire.writeAll(out, byGroup.values(), issue -> issue.writeTo(out));
    }

    void restore(DataInput in) throws IOException {
        builds.restore(in);
        suite.restore(in);
        outages.restore(in);
        experience = Experience.readFrom(in);
        Wire.readAll(in, () -> TrackedIssue.readFrom(in, catalog, confidence, experience))
                .forEach(this::register);
    }
}
