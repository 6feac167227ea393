package io.fixdetect.tracking;

import io.fixdetect.model.Result;
import io.fixdetect.model.TestRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** One build's results as evidence: shards joined, and outages set aside. */
final class BuildResults {
    /** What became of a test in a build. */
    enum Fate {
        /** It passed, if only on a retry. */
        PASSED,
        FAILED,
        SKIPPED,
        ABSENT,
        /** It is missing, but so are other results: that says nothing of the test. */
        UNKNOWN
    }

    private final TestCatalog catalog;
    private final Suite suite;
    private final List<Part> variants;
    private final List<Part> outages = new ArrayList<>();
    private final Map<String, Part> byVariant = new HashMap<>();
    private final Map<Site.Key, Result> troubled = new HashMap<>();
    private final boolean whole;

    BuildResults(List<Part> parts, Suite suite, TestCatalog catalog) {
        this.catalog = catalog;
        this.suite = suite;
        Set<String> down = CompactBuild.byVariant(parts, catalog).stream()
                .filter(suite::isOutage)
                .map(Part::variant)
                .collect(Collectors.toSet());
        List<Part> usable = new ArrayList<>();
        for (Part part : parts) {
            (down.contains(part.variant()) || suite.isOutage(part) ? outages : usable).add(part);
        }
        variants = CompactBuild.byVariant(usable, catalog);
        for (Part variant : variants) {
            byVariant.put(variant.variant(), variant);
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

    List<Part> outages() {
        return outages;
    }

    /** How a test ran up to this build, as long as the suite has not taken it in. */
    Suite.Lead leadOf(int test) {
        return suite.leadOf(test);
    }

    Fate fateOf(Site site) {
        Result result = troubled.get(site.key());
        if (result != null) {
            return result == Result.FLAKY ? Fate.PASSED : Fate.FAILED;
        }
        Part variant = byVariant.get(site.key().variant());
        if (variant != null && catalog.covers(variant.passed(), site.number())) {
            return Fate.PASSED;
        }
        if (!whole) {
            return Fate.UNKNOWN;
        }
        return variant != null && catalog.covers(variant.skipped(), site.number()) ? Fate.SKIPPED : Fate.ABSENT;
    }
}
