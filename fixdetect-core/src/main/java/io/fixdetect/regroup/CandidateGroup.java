package io.fixdetect.regroup;

import static io.fixdetect.parameters.GroupingParameters.VOTERS;

import io.fixdetect.issue.FailureHistory;
import io.fixdetect.issue.TrackedIssue;
import io.fixdetect.issue.TrackedSymptom;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An issue while it is being regrouped. Its runs are weighed again only once, and only if its symptoms have changed. */
final class CandidateGroup {

    private final List<TrackedSymptom> symptoms = new ArrayList<>();
    private final Set<TrackedIssue> sources = new LinkedHashSet<>();
    private boolean changed;
    private @Nullable FailureHistory history;

    CandidateGroup(TrackedIssue issue) {
        symptoms.addAll(issue.symptoms());
        sources.add(issue);
    }

    private CandidateGroup(TrackedSymptom symptom, Collection<TrackedIssue> sources) {
        symptoms.add(symptom);
        this.sources.addAll(sources);
        changed = true;
    }

    /** The oldest first, and the others in no order. Empty once it has been absorbed. */
    List<TrackedSymptom> symptoms() {
        return symptoms;
    }

    TrackedSymptom head() {
        return symptoms.get(0);
    }

    /** The issues that its symptoms were in before this build. */
    Set<TrackedIssue> sources() {
        return sources;
    }

    boolean isChanged() {
        return changed;
    }

    FailureHistory history() {
        if (history == null) {
            history = vote(symptoms);
        }
        return history;
    }

    /** That of the others. */
    FailureHistory historyWithout(TrackedSymptom symptom) {
        List<TrackedSymptom> voters = new ArrayList<>(symptoms.subList(0, Math.min(VOTERS + 1, symptoms.size())));
        return voters.remove(symptom) ? vote(voters) : history();
    }

    private static FailureHistory vote(List<TrackedSymptom> symptoms) {
        return FailureHistory.ofMost(symptoms.stream()
                .limit(VOTERS)
                .map(symptom -> symptom.affected().history())
                .toList());
    }

    /** Takes over the symptoms of a younger draft. */
    void absorb(CandidateGroup other, int build) {
        history = symptoms.size() < VOTERS ? null : history;
        other.symptoms.forEach(symptom -> symptom.join(build));
        symptoms.addAll(other.symptoms);
        sources.addAll(other.sources);
        other.symptoms.clear();
        changed = true;
        other.changed = true;
    }

    /** Gives each of the symptoms, which are its own or parts of them, a draft to itself. */
    List<CandidateGroup> release(Collection<TrackedSymptom> leaving) {
        symptoms.removeAll(Set.copyOf(leaving));
        history = null;
        changed = true;
        return leaving.stream()
                .map(symptom -> new CandidateGroup(symptom, sources))
                .toList();
    }
}
