package io.fixdetect.issue;

import static io.fixdetect.parameters.IssueParameters.MOST_TEACHING_PER_BUILD;

import io.fixdetect.changepoint.fix.Experience;
import io.fixdetect.decision.Decisions;
import io.fixdetect.history.BuildResults;
import io.fixdetect.history.ChangedFiles;
import io.fixdetect.history.MainHistory;
import io.fixdetect.state.JobState;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The issues of the main branch, as one build or decision changes them. It wakes those that are concerned, and puts
 * them to sleep again in {@link #finish}.
 */
public final class Issues {

    private final MainHistory history;
    private final double confidence;
    private final IssueIndex index;
    private final IssueSchedule schedule;
    private final Experience experience;
    private final Set<TrackedIssue> awake = new LinkedHashSet<>();

    /** The ids of the issues that were awake, also of those that are no more. */
    private final Set<String> touched = new LinkedHashSet<>();

    public Issues(JobState state, MainHistory history, double confidence) {
        this.history = history;
        this.confidence = confidence;
        index = new IssueIndex(state);
        experience = state.value("experience", Experience.class, Experience::new);
        schedule = new IssueSchedule(state, history, experience);
    }

    public IssueIndex index() {
        return index;
    }

    public MainHistory history() {
        return history;
    }

    public Experience experience() {
        return experience;
    }

    /** Oldest first. */
    public List<TrackedIssue> awake() {
        return awake.stream()
                .sorted(Comparator.comparing(TrackedIssue::head, TrackedSymptom.OLDEST_FIRST))
                .toList();
    }

    /** Brings an issue's counts up to the latest build, for reading them. Its state and its schedule stay. */
    public TrackedIssue caughtUp(TrackedIssue issue) {
        issue.catchUp(history.builds().latest(), history, experience);
        return issue;
    }

    /** Brings an issue up to the latest build, for changing it. */
    public TrackedIssue wake(TrackedIssue issue) {
        keepAwake(issue);
        return caughtUp(issue);
    }

    /** For a claim that comes with the build which the issues are about to take in. */
    public void claimFixInLatest(TrackedIssue issue) {
        keepAwake(issue);
        issue.catchUp(history.builds().latest() - 1, history, experience);
        issue.claimFix();
    }

    private void keepAwake(TrackedIssue issue) {
        if (awake.add(issue)) {
            schedule.remove(issue);
        }
    }

    /** Takes in the build that the history has just been given. */
    public void add(ChangedFiles changes, BuildResults results, List<Occurrence> occurrences, Decisions decisions) {
        experience.addSleptBuild();
        Map<TrackedSymptom, List<Occurrence>> known = new HashMap<>();
        Map<String, List<Occurrence>> unknown = new LinkedHashMap<>();
        for (Occurrence occurrence : occurrences) {
            history.tests().follow(occurrence.where());
            Optional<IssueIndex.Found> found = index.find(occurrence.symptomInTest());
            found.ifPresent(failing -> keepAwake(failing.issue()));
            found.map(failing -> known.computeIfAbsent(failing.symptom(), unused -> new ArrayList<>()))
                    .orElseGet(() -> unknown.computeIfAbsent(occurrence.group(), unused -> new ArrayList<>()))
                    .add(occurrence);
        }
        index.withSerials(schedule.concernedBy(changes, history.tests().add(results)))
                .forEach(this::keepAwake);
        known.forEach((symptom, own) -> index.samplesOf(symptom).add(own));
        for (TrackedIssue issue : awake()) {
            issue.catchUp(history.builds().latest() - 1, history, experience);
            issue.add(changes, known, history, experience);
        }
        double weight = Math.min(1, MOST_TEACHING_PER_BUILD / Math.max(1, unknown.size()));
        unknown.values().forEach(own -> open(own, weight, decisions));
        experience.endBuild();
    }

    private void open(List<Occurrence> occurrences, double weight, Decisions decisions) {
        Occurrence first = occurrences.get(0);
        TrackedSymptom symptom = new TrackedSymptom(
                index.newName(first.group(), first.group(), first.symptom().title(), decisions),
                new AffectedTests(),
                weight);
        symptom.count(occurrences);
        symptom.affected().addFailures(occurrences, history);
        index.samplesOf(symptom).add(occurrences);
        CuesAndRetries cues = new CuesAndRetries();
        cues.note(history.builds().latest(), Occurrence.mildestRetries(occurrences));
        add(start(List.of(symptom), cues));
    }

    /** An issue as it stood after the first failure of the first symptom. */
    public TrackedIssue start(List<TrackedSymptom> symptoms, CuesAndRetries cues) {
        return TrackedIssue.start(symptoms, cues, experience, confidence);
    }

    public void add(TrackedIssue issue) {
        index.add(issue);
        awake.add(issue);
    }

    /** Takes out issues that are awake, before their symptoms form others. The job forgets what they have taught it. */
    public void remove(Collection<TrackedIssue> old) {
        for (TrackedIssue issue : old) {
            issue.machine().posterior().withdraw(experience);
            index.remove(issue);
            awake.remove(issue);
            touched.add(issue.id());
        }
        experience.endBuild();
    }

    /** Logs the states of the issues that are awake and plans their next look. Returns the ids that may have news. */
    public List<String> finish() {
        for (TrackedIssue issue : awake()) {
            issue.logState();
            index.noteState(issue);
            schedule.add(issue, index.symptoms());
            touched.add(issue.id());
        }
        List<String> ids = List.copyOf(touched);
        awake.clear();
        touched.clear();
        return ids;
    }
}
