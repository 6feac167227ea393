package io.fixdetect.ingest.values;

import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/** What the name of a folder, or the id of a build, says about its place in a series. */
public final class BuildNames {
    /** Short enough that counting on from it cannot overflow. */
    private static final Pattern NUMBER = Pattern.compile("\\d{1,18}");

    private static final Pattern NUMBERED =
            Pattern.compile("(?i)(build|run|job|ci|pipeline|nightly|[brv])?[-_ .#]*\\d[-_ .:+TZ\\d]*");
    private static final Pattern PLATFORM = Pattern.compile(
            "(?i)(jdk|java|jre|py|python|node|go|ruby|php|net|scala|gcc|clang|ubuntu|windows|macos)[-_]?\\d[\\d.]*");
    private static final Pattern HASH = Pattern.compile("(?i)(?=.*\\d)[0-9a-f]{7,64}");
    private static final Pattern YEAR_LAST =
            Pattern.compile("(?<![\\d.-])\\d\\d?([-._])\\d\\d?\\1(19|20)\\d\\d(?!\\d)");
    private static final Pattern FROM_FIRST_DIGIT = Pattern.compile("\\d.*");

    private BuildNames() {}

    public static OptionalLong number(String name) {
        return NUMBER.matcher(name).matches() ? OptionalLong.of(Long.parseLong(name)) : OptionalLong.empty();
    }

    /** {@code 12}, {@code build-12} or {@code 2024-05-01}, but not {@code module-2}. */
    public static boolean isNumbered(String name) {
        return NUMBERED.matcher(name).matches();
    }

    /** {@code jdk17} or {@code py3.12}. */
    public static boolean isPlatform(String name) {
        return PLATFORM.matcher(name).matches();
    }

    public static boolean hasDigit(String name) {
        return FROM_FIRST_DIGIT.matcher(name).find();
    }

    public static boolean areHashes(List<String> names) {
        return names.stream().allMatch(name -> HASH.matcher(name).matches())
                && !names.stream().allMatch(BuildNames::isNumbered);
    }

    /** Whether the natural order of these names is plainly their order in time: the same prefix, then a number. */
    public static boolean sortByTime(List<String> names) {
        long prefixes = names.stream()
                .map(name -> FROM_FIRST_DIGIT.matcher(name).replaceFirst("").toLowerCase(Locale.ROOT))
                .distinct()
                .count();
        return prefixes == 1
                && !areHashes(names)
                && names.stream()
                        .allMatch(name ->
                                hasDigit(name) && !YEAR_LAST.matcher(name).find());
    }
}
