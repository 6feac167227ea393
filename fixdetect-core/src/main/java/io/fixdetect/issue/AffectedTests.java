package io.fixdetect.issue;

import io.fixdetect.history.MainHistory;
import io.fixdetect.history.SuiteHistory;
import io.fixdetect.history.TestInVariant;
import io.fixdetect.model.TestId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The tests that have shown a symptom, in the order in which they first did. */
public final class AffectedTests {

    private final List<AffectedTest> tests = new ArrayList<>();

    /** The project's files and frames in the first trace of each test. */
    private final TreeSet<String> files = new TreeSet<>();

    private final TreeSet<String> frames = new TreeSet<>();
    private int lastFailure;

    // These are made on demand.
    private transient @Nullable Map<TestInVariant, AffectedTest> byKey;
    private transient @Nullable Set<TestId> ids;

    public Optional<AffectedTest> find(TestInVariant key) {
        // Most symptoms have one test, and a map for each would fill the memory in a storm.
        if (tests.size() <= 1) {
            return tests.stream().filter(test -> test.key().equals(key)).findFirst();
        }
        if (byKey == null) {
            byKey = new HashMap<>(tests.stream().collect(Collectors.toMap(AffectedTest::key, test -> test)));
        }
        return Optional.ofNullable(byKey.get(key));
    }

    public boolean has(TestId test) {
        if (ids == null) {
            ids = tests.stream().map(AffectedTest::test).collect(Collectors.toSet());
        }
        return ids.contains(test);
    }

    int lastFailure() {
        return lastFailure;
    }

    public List<AffectedTest> all() {
        return tests;
    }

    public AffectedTest first() {
        return tests.get(0);
    }

    Set<String> files() {
        return files;
    }

    Set<String> frames() {
        return frames;
    }

    /** Takes in the symptom's occurrences in the latest build. */
    void addFailures(List<Occurrence> occurrences, MainHistory history) {
        int build = history.builds().latest();
        for (Occurrence occurrence : occurrences) {
            find(occurrence.where()).orElseGet(() -> add(occurrence, history)).failed(build);
            lastFailure = build;
        }
    }

    private AffectedTest add(Occurrence first, MainHistory history) {
        files.addAll(first.symptom().files());
        frames.addAll(first.symptom().frames());
        int number = history.catalog().number(first.where().test());
        SuiteHistory.Lead lead = history.suite().leadOf(number);
        AffectedTest test = new AffectedTest(first.where(), number, lead, FailureHistory.after(lead));
        tests.add(test);
        if (byKey != null) {
            byKey.put(test.key(), test);
        }
        ids = null;
        return test;
    }

    public FailureHistory history() {
        return FailureHistory.ofAny(tests.stream().map(AffectedTest::history).toList());
    }

    /** Moves some tests out. Which trace named which file is not kept, so both sides have them all. */
    AffectedTests remove(Set<TestId> leaving) {
        AffectedTests removed = new AffectedTests();
        tests.stream().filter(test -> leaving.contains(test.test())).forEach(removed.tests::add);
        tests.removeIf(test -> leaving.contains(test.test()));
        removed.files.addAll(files);
        removed.frames.addAll(frames);
        removed.recount();
        recount();
        return removed;
    }

    void absorb(AffectedTests other) {
        tests.addAll(other.tests);
        tests.sort(Comparator.comparingInt(AffectedTest::firstFailure));
        Map<TestInVariant, AffectedTest> oldest = new LinkedHashMap<>();
        for (AffectedTest test : tests) {
            AffectedTest earlier = oldest.putIfAbsent(test.key(), test);
            if (earlier != null) {
                earlier.absorb(test);
            }
        }
        tests.clear();
        tests.addAll(oldest.values());
        files.addAll(other.files);
        frames.addAll(other.frames);
        recount();
    }

    private void recount() {
        byKey = null;
        ids = null;
        lastFailure = tests.stream()
                .mapToInt(test -> test.history().failed().last())
                .max()
                .orElse(0);
    }
}
