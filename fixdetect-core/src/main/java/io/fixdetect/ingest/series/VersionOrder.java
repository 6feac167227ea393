package io.fixdetect.ingest.series;

import io.fixdetect.ingest.values.NaturalOrder;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Orders the names of releases: {@code 4.9}, {@code 4.10-beta2}, {@code 4.10-rc1}, {@code 4.10}, {@code 4.10 (812)}. */
final class VersionOrder {
    /** A spreadsheet may have taken the version for a number, and given it a decimal comma. */
    private static final Pattern VERSION = Pattern.compile("(?<product>\\D*?)v?(?<numbers>\\d++(?:[.,]\\d++)*+)"
            + "(?:[-_. ]?(?<stage>dev|snapshot|nightly|canary|alpha|a|beta|b|m|preview|pre|rc)(?![a-z]))?"
            + "(?:[-_.+ (]{0,3}(?:build |hotfix|patch)?(?<build>\\d*+)\\)?|[-_+ ].*)");

    private static final List<String> STAGES =
            List.of("dev", "snapshot", "nightly", "canary", "a", "alpha", "b", "beta", "m", "pre", "preview", "rc", "");

    private record Version(String name, String product, String numbers, int stage, String build) {}

    private static final Comparator<Version> OLDEST_FIRST = Comparator.comparing(
                    Version::numbers, NaturalOrder::compare)
            .thenComparingInt(Version::stage)
            .thenComparing(Version::build, NaturalOrder::compare);

    private VersionOrder() {}

    /** Empty unless all names are version numbers of one product. Those that differ in nothing else keep their order. */
    static Optional<List<String>> oldestFirst(List<String> names) {
        List<Version> versions =
                names.stream().flatMap(name -> parse(name).stream()).toList();
        boolean numbered = versions.size() == names.size()
                && versions.stream().map(Version::product).distinct().count() == 1;
        return numbered
                ? Optional.of(versions.stream()
                        .sorted(OLDEST_FIRST)
                        .map(Version::name)
                        .toList())
                : Optional.empty();
    }

    private static Optional<Version> parse(String name) {
        Matcher match = VERSION.matcher(name.toLowerCase(Locale.ROOT));
        // Without a point, anything but a bare number may be a hash or a week.
        if (!match.matches() || (match.group("numbers").matches("\\d+") && !name.matches("[vV]?\\d+"))) {
            return Optional.empty();
        }
        return Optional.of(new Version(
                name,
                match.group("product"),
                match.group("numbers").replace(',', '.'),
                STAGES.indexOf(Objects.toString(match.group("stage"), "")),
                Objects.toString(match.group("build"), "")));
    }
}
