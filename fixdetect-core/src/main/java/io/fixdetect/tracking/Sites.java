package io.fixdetect.tracking;

import io.fixdetect.changepoint.fix.Cue;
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
final class Sites {
    private final TestCatalog catalog;
    private final Map<Site.Key, Site> sites = new LinkedHashMap<>();

    /** The project's files and frames in the first trace of each site. */
    private final Set<String> files = new LinkedHashSet<>();

    private final Set<String> frames = new LinkedHashSet<>();

    /** Made on demand: only the parts of a split symptom are asked for a test. */
    private @Nullable Set<TestId> tests;

    /** Made on demand, and keyed by variant and method. */
    private @Nullable Map<Site.Key, List<Site>> byMethod;

    private int lastFailure;

    Sites(TestCatalog catalog) {
        this.catalog = catalog;
    }

    Optional<Site> find(Site.Key key) {
        return Optional.ofNullable(sites.get(key));
    }

    /** The sites of the same method with any parameters, also from before the reports named a project. */
    Stream<Site> siblingsOf(Occurrence occurrence) {
        if (byMethod == null) {
            byMethod = sites.values().stream()
                    .collect(Collectors.groupingBy(
                            site -> new Site.Key(site.key().variant(), site.method())));
        }
        Map<Site.Key, List<Site>> known = byMethod;
        TestId method = occurrence.method();
        return Stream.of(occurrence.site().variant(), occurrence.outerVariant())
                .distinct()
                .flatMap(variant -> known.getOrDefault(new Site.Key(variant, method), List.of()).stream());
    }

    boolean has(TestId test) {
        if (tests == null) {
            tests = sites.keySet().stream().map(Site.Key::test).collect(Collectors.toSet());
        }
        return tests.contains(test);
    }

    int lastFailure() {
        return lastFailure;
    }

    Collection<Site> all() {
        return sites.values();
    }

    Site first() {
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
    long add(MainBuilds builds, BuildResults results, List<Occurrence> occurrences, Cue cue, boolean issueFailed) {
        int build = builds.latest();
        Set<Site.Key> failed = occurrences.isEmpty()
                ? Set.of()
                : occurrences.stream().map(Occurrence::site).collect(Collectors.toSet());
        long clean = 0;
        for (Site site : sites.values()) {
            if (failed.contains(site.key())) {
                continue;
            }
            switch (results.fateOf(site)) {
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
                        Suite.Lead lead = results.leadOf(number);
                        return new Site(key, number, occurrence.method(), lead, Footprint.after(lead, build));
                    })
                    .failed(build, occurrence.retries().passed());
            lastFailure = build;
        }
        return clean;
    }

    Footprint footprint() {
        return Footprint.ofAny(sites.values().stream().map(Site::footprint).toList());
    }

    /** Moves the sites of some tests out. Which trace named which file is not kept, so both sides have them all. */
    Sites remove(Set<TestId> leaving) {
        Sites removed = new Sites(catalog);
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

    static Sites readFrom(DataInput in, TestCatalog catalog) throws IOException {
        Sites read = new Sites(catalog);
        Wire.readAll(in, () -> Site.readFrom(in, catalog)).forEach(site -> read.sites.put(site.key(), site));
        read.files.addAll(Wire.readTexts(in));
        read.frames.addAll(Wire.readTexts(in));
        read.recount();
        return read;
    }
}
