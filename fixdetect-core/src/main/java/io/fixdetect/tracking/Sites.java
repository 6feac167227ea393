package io.fixdetect.tracking;

import io.fixdetect.changepoint.Cue;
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

/** Where an issue has shown, and so to what degree a build gives it the chance to show again. */
final class Sites {
    private final TestCatalog catalog;
    private final Map<Site.Key, Site> sites = new LinkedHashMap<>();

    /** The project's files in the first trace of each site. */
    private final Set<String> files = new LinkedHashSet<>();

    Sites(TestCatalog catalog) {
        this.catalog = catalog;
    }

    Optional<Site> find(Site.Key key) {
        return Optional.ofNullable(sites.get(key));
    }

    Cue cueFrom(ChangedFiles changes) {
        return changes.cueFor(sites.values(), files);
    }

    /**
     * Takes in a build.
     *
     * @return the share of the failures that were in tests which now ran without it
     */
    double add(BuildResults results, List<Occurrence> occurrences, Cue cue) {
        Set<Site.Key> failed = occurrences.stream().map(Occurrence::site).collect(Collectors.toSet());
        long clean = 0;
        for (Site site : sites.values()) {
            if (failed.contains(site.key())) {
                continue;
            }
            switch (results.fateOf(site)) {
                case PASSED -> {
                    site.passed(cue);
                    clean += site.weight();
                }
                case FAILED -> site.ran();
                case SKIPPED -> site.missed(true);
                case ABSENT -> site.missed(false);
                case UNKNOWN -> {}
            }
            if (!failed.isEmpty()) {
                site.writeOffIfGone();
            }
        }
        for (Occurrence occurrence : occurrences) {
            sites.computeIfAbsent(occurrence.site(), key -> {
                        files.addAll(occurrence.symptom().files());
                        return new Site(key, catalog.number(key.test()));
                    })
                    .failed(occurrence.retries().passed());
        }
        return (double) clean / weightOf(sites.values());
    }

    /** Whether most of the failures were in tests that no longer run. */
    boolean areGone() {
        return 2 * weightOf(sites.values().stream().filter(Site::isGone).toList()) > weightOf(sites.values());
    }

    private static long weightOf(Collection<Site> some) {
        long weight = 0;
        for (Site site : some) {
            weight += site.weight();
        }
        return weight;
    }

    void forgetFlakiness() {
        sites.values().forEach(Site::forgetFlakiness);
    }

    List<TestId> tests() {
        return sites.keySet().stream().map(Site.Key::test).distinct().sorted().toList();
    }

    List<String> variants() {
        return sites.keySet().stream()
                .map(Site.Key::variant)
                .filter(variant -> !variant.isEmpty())
                .distinct()
                .sorted()
                .toList();
    }

    void writeTo(DataOutput out) throws IOException {
        Wire.writeAll(out, sites.values(), site -> site.writeTo(out));
        Wire.writeTexts(out, files);
    }

    void restore(DataInput in) throws IOException {
        Wire.readAll(in, () -> Site.readFrom(in, catalog)).forEach(site -> sites.put(site.key(), site));
        files.addAll(Wire.readTexts(in));
    }
}
