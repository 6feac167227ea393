package io.fixdetect.issue;

import io.fixdetect.model.Grouping;
import io.fixdetect.model.State;
import io.fixdetect.model.TestId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The unit that issues are made of: the failures with one symptom, or with those that a decision has joined, or the
 * part of them that is in some of the tests. It keeps its id, whichever issue it is in.
 */
public final class TrackedSymptom {

    public static final Comparator<TrackedSymptom> OLDEST_FIRST =
            Comparator.comparingInt(TrackedSymptom::firstFailure).thenComparingInt(symptom -> symptom.name.serial);

    /**
     * What never changes.
     *
     * @param group the key that {@link Decisions} gives its failures
     * @param serial counts the symptoms of a job
     */
    public record Name(String group, String id, String title, int serial) {}

    private final Name name;
    private final AffectedTests affected;
    private final StateLog states = new StateLog();

    /** How much it teaches the job. */
    private final double weight;

    private long failures;

    /** The build after which it last joined an issue. */
    private int joinedIn;

    private Grouping.@Nullable Reason leftBecause;

    TrackedSymptom(Name name, AffectedTests affected, double weight) {
        this.name = name;
        this.affected = affected;
        this.weight = weight;
    }

    public Name name() {
        return name;
    }

    public String id() {
        return name.id;
    }

    public String group() {
        return name.group;
    }

    public AffectedTests affected() {
        return affected;
    }

    public StateLog states() {
        return states;
    }

    double weight() {
        return weight;
    }

    public long failures() {
        return failures;
    }

    public int firstFailure() {
        return affected.first().firstFailure();
    }

    public int lastFailure() {
        return affected.lastFailure();
    }

    /** Whether none of its tests runs any more. */
    public boolean isGone() {
        return affected.all().stream().allMatch(AffectedTest::isGone);
    }

    public List<TestId> tests() {
        return affected.all().stream()
                .map(AffectedTest::test)
                .distinct()
                .sorted()
                .toList();
    }

    void count(List<Occurrence> occurrences) {
        failures += occurrences.size();
    }

    public int joinedIn() {
        return joinedIn;
    }

    public void join(int build) {
        joinedIn = build;
    }

    public Optional<Grouping.Reason> leftBecause() {
        return Optional.ofNullable(leftBecause);
    }

    public void leave(Grouping.Reason reason) {
        leftBecause = reason;
    }

    /** Moves the failures of some tests to a new symptom. Of what was concluded, it takes only that it once opened. */
    TrackedSymptom splitOff(Set<TestId> tests, Name newName) {
        TrackedSymptom part = new TrackedSymptom(newName, affected.remove(tests), weight);
        part.failures = part.countFailures();
        failures -= part.failures;
        part.states.add(part.firstFailure(), State.OPEN);
        return part;
    }

    /** Takes over the failures of a symptom that a decision has made the same one. */
    void absorb(TrackedSymptom other) {
        affected.absorb(other.affected);
        failures = countFailures();
        leftBecause = null;
    }

    private long countFailures() {
        return affected.all().stream().mapToLong(test -> test.tally().failed()).sum();
    }
}
