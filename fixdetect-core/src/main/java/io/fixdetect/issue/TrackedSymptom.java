package io.fixdetect.issue;

import io.fixdetect.decision.Decisions;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.history.Wire;
import io.fixdetect.model.Grouping;
import io.fixdetect.model.State;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestId;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The unit that issues are made of: the failures with one symptom, or with those that a decision has joined, or the part
 * of them that is in some of the tests. It keeps its id, whichever issue it is in.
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
    private final AffectedTests sites;
    private final SampleFailures samples;
    private final StateLog states = new StateLog();

    /** How much it teaches the job. */
    private final double weight;

    private long failures;

    /** The build after which it last joined an issue. */
    private int joinedIn;

    private Grouping.@Nullable Reason leftBecause;

    public TrackedSymptom(Name name, AffectedTests sites, SampleFailures samples, double weight) {
        this.name = name;
        this.sites = sites;
        this.samples = samples;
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

    public AffectedTests sites() {
        return sites;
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

    public SampleFailures.Sample sample() {
        return samples.latest();
    }

    public int firstFailure() {
        return sites.first().footprint().failed().first();
    }

    public int lastFailure() {
        return sites.lastFailure();
    }

    /** Whether none of its tests runs any more. */
    public boolean isGone() {
        return sites.all().stream().allMatch(AffectedTest::isGone);
    }

    public List<TestId> tests() {
        return sites.all().stream().map(AffectedTest::test).distinct().sorted().toList();
    }

    public void count(List<Occurrence> occurrences) {
        if (!occurrences.isEmpty()) {
            failures += occurrences.size();
            samples.add(occurrences);
        }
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
    public TrackedSymptom splitOff(Set<TestId> tests, Name newName) {
        TrackedSymptom part = new TrackedSymptom(newName, sites.remove(tests), samples.remove(tests), weight);
        part.failures = part.sites.all().stream()
                .mapToLong(site -> site.tally().failed())
                .sum();
        failures -= part.failures;
        part.states.add(part.firstFailure(), State.OPEN);
        return part;
    }

    void writeTo(DataOutput out) throws IOException {
        Wire.writeText(out, name.group, name.id, name.title);
        out.writeInt(name.serial);
        sites.writeTo(out);
        samples.writeTo(out);
        out.writeDouble(weight);
        states.writeTo(out);
        out.writeLong(failures);
        out.writeInt(joinedIn);
        Wire.writeAll(out, leftBecause().stream().toList(), reason -> {
            out.writeInt(reason.kind().ordinal());
            Wire.writeText(out, reason.other(), reason.build());
            Wire.writeInts(out, reason.shared().failed(), reason.shared().runs());
        });
    }

    static TrackedSymptom readFrom(DataInput in, TestCatalog catalog) throws IOException {
        TrackedSymptom symptom = new TrackedSymptom(
                new Name(Wire.readText(in), Wire.readText(in), Wire.readText(in), in.readInt()),
                AffectedTests.readFrom(in, catalog),
                SampleFailures.readFrom(in),
                in.readDouble());
        symptom.states.restore(in);
        symptom.failures = in.readLong();
        symptom.joinedIn = in.readInt();
        Wire.readAll(
                        in,
                        () -> new Grouping.Reason(
                                Wire.readEnum(in, Grouping.Kind.class),
                                Wire.readText(in),
                                Wire.readText(in),
                                new Tally(in.readInt(), in.readInt())))
                .forEach(symptom::leave);
        return symptom;
    }
}
