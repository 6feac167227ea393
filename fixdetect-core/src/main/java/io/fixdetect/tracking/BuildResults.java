package io.fixdetect.tracking;

import io.fixdetect.model.Result;
import io.fixdetect.model.TestRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.roaringbitmap.RoaringBitmap;

/** One build's results as evidence: shards joined, and outages and repeated results set aside. */
final class BuildResults {
    /** What became of a test in a build. Among several projects, the first of these decides. */
    enum Fate {
        FAILED,
        /** It passed, if only on a retry. */
        PASSED,
        SKIPPED,
        ABSENT,
        /** It is missing, but so are other results: that says nothing of the test. */
        UNKNOWN
    }

    private final TestCatalog catalog;
    private final Suite suite;
    private final List<Part> variants;
    private final List<Part> outages = new ArrayList<>();
    private final List<Part> judged;
    private final Map<String, List<Part>> byVariant = new HashMap<>();
    private final RoaringBitmap repeated = new RoaringBitmap();
    private final Map<Site.Key, Result> troubled = new HashMap<>();
    private final boolean whole;

    BuildResults(List<Part> parts, Predicate<Part> isOutage, Suite suite, TestCatalog catalog) {
        this.catalog = catalog;
        this.suite = suite;
        Set<String> down = CompactBuild.byVariant(parts, catalog).stream()
                .filter(isOutage)
                .map(Part::variant)
                .collect(Collectors.toSet());
        List<Part> usable = new ArrayList<>();
        for (Part part : parts) {
            (down.contains(part.variant()) || isOutage.test(part) ? outages : usable).add(part);
        }
        usable.forEach(part -> repeated.or(part.repeated()));
        judged = CompactBuild.byVariant(usable, catalog);
        variants = repeated.isEmpty()
                ? judged
                : CompactBuild.byVariant(
                        usable.stream()
                                .map(part -> part.withoutRepeated(catalog))
                                .toList(),
                        catalog);
        for (Part variant : variants) {
            // A test keeps its history when its reports begin to name a project.
            for (String name : new HashSet<>(List.of(variant.variant(), variant.outerVariant()))) {
                byVariant.computeIfAbsent(name, unused -> new ArrayList<>()).add(variant);
            }
            for (TestRun run : variant.troubled()) {
                troubled.put(new Site.Key(variant.variant(), run.test()), run.result());
            }
        }
        whole = !parts.isEmpty()
                && outages.isEmpty()
                && parts.stream().allMatch(part -> part.complete() && !part.selected());
    }

    List<Part> variants() {
        return variants;
    }

    /** What the gate judges: the variants with their repeated results. */
    List<Part> judged() {
        return judged;
    }

    boolean hasRepeated() {
        return !repeated.isEmpty();
    }

    List<Part> outages() {
        return outages;
    }

    /** How a test ran up to this build, as long as the suite has not taken it in. */
    Suite.Lead leadOf(int test) {
        return suite.leadOf(test);
    }

    Fate fateOf(Site site) {
        Fate fate = Fate.ABSENT;
        for (Part variant : byVariant.getOrDefault(site.key().variant(), List.of())) {
            Fate own = fateIn(variant, site);
            fate = own.compareTo(fate) < 0 ? own : fate;
        }
        if (fate == Fate.FAILED || fate == Fate.PASSED) {
            return fate;
        }
        return whole && (repeated.isEmpty() || !catalog.covers(repeated, site.number())) ? fate : Fate.UNKNOWN;
    }

    private Fate fateIn(Part variant, Site site) {
        Result result = troubled.get(new Site.Key(variant.variant(), site.test()));
        if (result != null) {
            return result == Result.FLAKY ? Fate.PASSED : Fate.FAILED;
        }
        if (!variant.skipped().contains(site.number()) && catalog.covers(variant.passed(), site.number())) {
            return Fate.PASSED;
        }
        return catalog.covers(variant.skipped(), site.number()) ? Fate.SKIPPED : Fate.ABSENT;
    }
}
