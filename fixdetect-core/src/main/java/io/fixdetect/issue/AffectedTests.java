package io.fixdetect.issue;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.history.BuildResults;
import io.fixdetect.history.MainBuilds;
import io.fixdetect.history.SuiteHistory;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.history.TestInVariant;
import io.fixdetect.history.Wire;
import io.fixdetect.model.TestId;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a symptom has shown, in the order in which it first did. */
public final class AffectedTests {
    private final TestCatalog catalog;
    private final Map<TestInVariant, AffectedTest> sites = new LinkedHashMap<>();

    /** The project's files and frames in the first trace of each site. */
    private final Set<String> files = new LinkedHashSet<>();

    private final Set<String> frames = new LinkedHashSet<>();

    /** Made on demand: only the parts of a split symptom are asked for a test. */
    private @Nullable Set<TestId> tests;

    /** Made on demand, and keyed by variant and method. */
    private @Nullable Map<TestInVariant, List<AffectedTest>> byMethod;

    private int lastFailure;

    public AffectedTests(TestCatalog catalog) {
        this.catalog = catalog;
    }

    public Optional<AffectedTest> find(TestInVariant key) {
        return Optional.ofNullable(sites.get(key));
    }

    /** The sites of the same method with any parameters, also from before the reports named a project. */
    public Stream<AffectedTest> siblingsOf(Occurrence occurrence) {
        if (byMethod == null) {
            byMethod = sites.values().stream()
                    .collect(Collectors.groupingBy(
                            site -> new TestInVariant(site.key().variant(), site.method())));
        }
        Map<TestInVariant, List<AffectedTest>> known = byMethod;
        TestId method = occurrence.method();
        return Stream.of(occurrence.site().variant(), occurrence.outerVariant())
                .distinct()
                .flatMap(variant -> known.getOrDefault(new TestInVariant(variant, method), List.of()).stream());
    }

    boolean has(TestId test) {
        if (tests == null) {
            tests = sites.keySet().stream().map(TestInVariant::test).collect(Collectors.toSet());
        }
        return tests.contains(test);
    }

    int lastFailure() {
        return lastFailure;
    }

    public Collection<AffectedTest> all() {
        return sites.values();
    }

    public AffectedTest first() {
        return sites.values().iterator().next();
    }

    Set<String> files() {
        return files;
    }

    Set<String> frames() {
        return frames;
    }

    /**
     * Takes in the latest build.
     *
     * @param issueFailed whether the issue showed in it, by this symptom or another
     * @return the weight of the sites that ran without the symptom
     */
    public long add(
            MainBuilds builds, BuildResults results, List<Occurrence> occurrences, Cue cue, boolean issueFailed) {
        int build = builds.latest();
        Set<TestInVariant> failed = occurrences.isEmpty()
                ? Set.of()
                : occurrences.stream().map(Occurrence::site).collect(Collectors.toSet());
        long clean = 0;
        for (AffectedTest site : sites.values()) {
            if (failed.contains(site.key())) {
                continue;
            }
            switch (results.fateOf(site.key(), site.number())) {
                case PASSED -> {
                    site.passed(build, cue, builds.revisited());
                    clean += site.weight();
                }
                case FAILED -> site.ran();
                case SKIPPED -> site.missed(true);
                case ABSENT -> site.missed(false);
                case UNKNOWN -> {}
            }
            if (issueFailed) {
                site.writeOffIfGone();
            }
        }
        for (Occurrence occurrence : occurrences) {
            sites.computeIfAbsent(occurrence.site(), key -> {
                        tests = null;
                        byMethod = null;
                        files.addAll(occurrence.symptom().files());
                        frames.addAll(occurrence.symptom().frames());
                        int number = catalog.number(key.test());
                        SuiteHistory.Lead lead = results.leadOf(number);
                        return new AffectedTest(
                                key, number, occurrence.method(), lead, FailureHistory.after(lead, build));
                    })
                    .failed(build, occurrence.retries().passed());
            lastFailure = build;
        }
        return clean;
    }

    public FailureHistory footprint() {
        return FailureHistory.ofAny(
                sites.values().stream().map(AffectedTest::footprint).toList());
    }

    /** Moves the sites of some tests out. Which trace named which file is not kept, so both sides have them all. */
    AffectedTests remove(Set<TestId> leaving) {
        AffectedTests removed = new AffectedTests(catalog);
        sites.values().stream()
                .filter(site -> leaving.contains(site.test()))
                .forEach(site -> removed.sites.put(site.key(), site));
        sites.keySet().removeAll(removed.sites.keySet());
        removed.files.addAll(files);
        removed.frames.addAll(frames);
        removed.recount();
        recount();
        return removed;
    }

    private void recount() {
        byMethod = null;
        tests = null;
        lastFailure = sites.values().stream()
                .mapToInt(site -> site.footprint().failed().last())
                .max()
                .orElse(0);
    }

    void writeTo(DataOutput out) throws IOException {
        Wire.writeAll(out, sites.values(), site -> site.writeTo(out));
        Wire.writeTexts(out, files);
        Wire.writeTexts(out, frames);
    }

    static AffectedTests readFrom(DataInput in, TestCatalog catalog) throws IOException {
        AffectedTests read = new AffectedTests(catalog);
        Wire.readAll(in, () -> AffectedTest.readFrom(in, catalog)).forEach(site -> read.sites.put(site.key(), site));
        read.files.addAll(Wire.readTexts(in));
        read.frames.addAll(Wire.readTexts(in));
        read.recount();
        return read;
    }
}
