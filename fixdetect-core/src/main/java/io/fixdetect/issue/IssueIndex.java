package io.fixdetect.issue;

import static io.fixdetect.parameters.GroupingParameters.MOST_SAME_CLASS_ODDS;

import io.fixdetect.decision.Decisions;
import io.fixdetect.decision.SymptomInTest;
import io.fixdetect.model.State;
import io.fixdetect.model.TestId;
import io.fixdetect.state.JobState;
import io.fixdetect.state.StateIndex;
import io.fixdetect.state.StateTable;
import io.fixdetect.symptom.IssueIds;
import io.fixdetect.symptom.Symptoms;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/** Keeps the issues of the main branch, one to a row. It finds them by their symptoms and ids, and names new ones. */
public final class IssueIndex {

    /** A symptom with the issue that it is in. */
    public record Found(TrackedIssue issue, TrackedSymptom symptom) {}

    private static final class Summary {
        private int symptoms;
        private final EnumMap<State, RoaringBitmap> byState = new EnumMap<>(State.class);
        private final RoaringBitmap awaitingConfirmation = new RoaringBitmap();
        private final RoaringBitmap buildsWithStarts = new RoaringBitmap();
        private final TreeSet<String> testClasses = new TreeSet<>();
    }

    private static final int SHORTEST_ID = 6;

    private final Summary summary;
    private final StateTable<TrackedIssue> issues;
    private final StateTable<SampleFailures> samples;
    private final StateIndex serials;

    public IssueIndex(JobState state) {
        summary = state.value("issues", Summary.class, Summary::new);
        issues = state.table("issue", TrackedIssue.class);
        samples = state.table("samples", SampleFailures.class);
        serials = new StateIndex(state, "issuesBy");
    }

    /** Each is loaded only when the stream gets to it. */
    public Stream<TrackedIssue> all() {
        return inStates(state -> true);
    }

    public Stream<TrackedIssue> inStates(Predicate<State> wanted) {
        return withSerials(RoaringBitmap.or(
                Stream.of(State.values()).filter(wanted).map(this::having).iterator()));
    }

    public int count(State state) {
        return having(state).getCardinality();
    }

    private RoaringBitmap having(State state) {
        return summary.byState.getOrDefault(state, new RoaringBitmap());
    }

    public Stream<TrackedIssue> awaitingConfirmation() {
        return withSerials(summary.awaitingConfirmation);
    }

    /** None if they are fewer than the given number. They are only to be read. */
    public Stream<TrackedIssue> startedIn(int build, int fewest) {
        int[] numbers = serials.get("start " + build).toArray();
        return Arrays.stream(numbers.length >= fewest ? numbers : new int[0])
                .mapToObj(issues::peek)
                .flatMap(Optional::stream);
    }

    Stream<TrackedIssue> withSerials(RoaringBitmap numbers) {
        return Arrays.stream(numbers.toArray()).mapToObj(issues::find).flatMap(Optional::stream);
    }

    /** The issue that has the symptom with this id. */
    public Optional<TrackedIssue> withId(String id) {
        return withSerials(serials.get("id " + id)).findFirst();
    }

    /** Those with a symptom whose id starts with the given six characters or more. */
    public Stream<TrackedIssue> withIdStarting(String start) {
        return withSerials(serials.get("id " + start.substring(0, SHORTEST_ID) + '*'))
                .filter(issue -> issue.symptoms().stream()
                        .anyMatch(symptom -> symptom.id().startsWith(start)));
    }

    /** The symptoms of a group: one, or its parts if it has been split. */
    public List<Found> inGroup(String group) {
        return withSerials(serials.get("group " + group))
                .flatMap(issue -> issue.symptomsIn(group).stream().map(symptom -> new Found(issue, symptom)))
                .toList();
    }

    /** Of a symptom that has been split, the part that has the test or else the one that failed last. */
    public Optional<Found> find(SymptomInTest failure) {
        List<Found> parts = inGroup(failure.group());
        if (parts.size() <= 1) {
            return parts.stream().findFirst();
        }
        return parts.stream()
                .filter(part -> part.symptom.affected().has(failure.test()))
                .findFirst()
                .or(() -> parts.stream()
                        .max(Comparator.comparing(
                                Found::symptom,
                                Comparator.comparingInt(TrackedSymptom::lastFailure)
                                        .thenComparing(TrackedSymptom.OLDEST_FIRST))));
    }

    public SampleFailures.Sample latestSample(TrackedSymptom symptom) {
        return samples.peek(symptom.name().serial()).orElseThrow().latest();
    }

    SampleFailures samplesOf(TrackedSymptom symptom) {
        return samples.get(symptom.name().serial(), SampleFailures::new);
    }

    int symptoms() {
        return summary.symptoms;
    }

    /** In how many builds some symptom first failed. */
    public int buildsWithStarts() {
        return summary.buildsWithStarts.getCardinality();
    }

    /** In how many classes the symptoms first showed, as far as that matters to grouping. */
    public int testClasses() {
        return summary.testClasses.size();
    }

    /** The id is made from the key. It is taken from now on. */
    public TrackedSymptom.Name newName(String group, String key, String title, Decisions decisions) {
        String id = IssueIds.of(
                key,
                candidate -> !serials.get("id " + candidate).isEmpty() || decisions.namesAnother(candidate, group));
        serials.add("id " + id, summary.symptoms);
        return new TrackedSymptom.Name(group, id, title, summary.symptoms++);
    }

    /** What the failures of some of a symptom's tests are called. After a merge that may be other than its title. */
    public String titleOf(TrackedSymptom symptom, Set<TestId> tests) {
        SampleFailures.Sample sample = samplesOf(symptom).of(tests::contains).latest();
        return tests.contains(sample.test())
                ? Symptoms.of(sample.test(), sample.failure()).title()
                : symptom.name().title();
    }

    /** Moves the failures of some tests to a new symptom, which is in no issue yet. */
    public TrackedSymptom splitOff(TrackedSymptom symptom, Set<TestId> tests, TrackedSymptom.Name name) {
        SampleFailures both = samplesOf(symptom);
        samples.put(name.serial(), both.of(tests::contains));
        samples.put(symptom.name().serial(), both.of(test -> !tests.contains(test)));
        return symptom.splitOff(tests, name);
    }

    /** Moves all failures of a symptom to another, and frees its id. */
    public void absorb(TrackedSymptom survivor, TrackedSymptom absorbed) {
        samples.put(
                survivor.name().serial(),
                absorbed.lastFailure() > survivor.lastFailure()
                        ? samplesOf(absorbed).and(samplesOf(survivor))
                        : samplesOf(survivor).and(samplesOf(absorbed)));
        survivor.absorb(absorbed);
        forget(absorbed);
    }

    /** Frees the id of a symptom that has no failures left. */
    public void forget(TrackedSymptom symptom) {
        samples.remove(symptom.name().serial());
        serials.get("id " + symptom.id()).forEach((int serial) -> serials.remove("id " + symptom.id(), serial));
    }

    void add(TrackedIssue issue) {
        issues.put(issue.serial(), issue);

        serials.add("start " + issue.head().firstFailure(), issue.serial());
        for (TrackedSymptom symptom : issue.symptoms()) {
            serials.remove("id " + symptom.id(), symptom.name().serial());
            serials.add("id " + symptom.id(), issue.serial());
            serials.add("group " + symptom.group(), issue.serial());
            serials.add("id " + symptom.id().substring(0, SHORTEST_ID) + '*', issue.serial());
            summary.buildsWithStarts.add(symptom.firstFailure());
            if (summary.testClasses.size() < MOST_SAME_CLASS_ODDS) {
                summary.testClasses.add(symptom.affected().first().test().className());
            }
        }
    }

    /** Its symptoms keep their ids until other issues take them in. */
    void remove(TrackedIssue issue) {
        issues.remove(issue.serial());
        forgetState(issue);
        serials.remove("start " + issue.head().firstFailure(), issue.serial());
        for (TrackedSymptom symptom : issue.symptoms()) {
            serials.remove("id " + symptom.id(), issue.serial());
            serials.add("id " + symptom.id(), symptom.name().serial());
            serials.remove("group " + symptom.group(), issue.serial());
            serials.remove("id " + symptom.id().substring(0, SHORTEST_ID) + '*', issue.serial());
        }
    }

    private void forgetState(TrackedIssue issue) {
        summary.byState.values().forEach(issues -> issues.remove(issue.serial()));
        summary.awaitingConfirmation.remove(issue.serial());
    }

    void noteState(TrackedIssue issue) {
        forgetState(issue);
        summary.byState
                .computeIfAbsent(issue.state(), unused -> new RoaringBitmap())
                .add(issue.serial());
        if (issue.awaitsConfirmation()) {
            summary.awaitingConfirmation.add(issue.serial());
        }
    }

    /** Frees the memory of an issue that has only been read. */
    public void unload(TrackedIssue issue) {
        issues.unload(issue.serial());
    }
}
