package io.fixdetect.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.fixdetect.FixDetector;
import io.fixdetect.ingest.Changes;
import io.fixdetect.ingest.History;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Issue;
import io.fixdetect.model.TestId;
import io.fixdetect.view.text.Words;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Counts every figure on Ozone's pages again from the rows of the CSV. A figure that no rule here has read is left in the
 * page's text, and fails the test. Probabilities and estimates cannot be counted, so they have rules that only take them out.
 */
class OzonePagesTest {
    private static final String N = "(\\d[\\d,]*)";
    private static final String DAY = "(\\d{4}-\\d\\d-\\d\\d)";
    private static final String SHARE = "((?:under )?[\\d.]+%)";

    /** By test and build, whether it failed. */
    private static final Map<String, TreeMap<Integer, Boolean>> RUNS = new HashMap<>();

    private static final TreeMap<Integer, LocalDate> DAYS = new TreeMap<>();

    @TempDir
    private static Path site;

    private static Analysis analysis;
    private static LocalDate lastDay;

    @BeforeAll
    static void writePages() throws IOException {
        Path ozone = Path.of(System.getProperty("fixdetect.data"), "ci-history/ozone");
        if (!Files.isDirectory(ozone)) {
            return;
        }
        FixDetector detector = FixDetector.inMemory();
        Changes changes = Changes.read(ozone.resolve("changes.csv.gz"), warning -> {});
        History.read(ozone.resolve("runs.csv.gz"), build -> detector.record(changes.applyTo(build)), warning -> {});
        analysis = detector.analysis();
        HtmlReport.write(analysis, site);
        analysis.issues().forEach(issue -> issue.tests().forEach(test -> RUNS.put(test.value(), new TreeMap<>())));
        try (BufferedReader rows = new BufferedReader(new InputStreamReader(
                new GZIPInputStream(Files.newInputStream(ozone.resolve("runs.csv.gz"))), UTF_8))) {
            rows.lines().skip(1).map(row -> row.split(",", -1)).forEach(cells -> {
                int build = Integer.parseInt(cells[0]);
                DAYS.computeIfAbsent(
                        build,
                        unused -> LocalDate.ofInstant(Instant.ofEpochSecond(Long.parseLong(cells[1])), ZoneOffset.UTC));
                if (cells[3].equals("fail") || RUNS.containsKey(cells[2])) {
                    RUNS.get(cells[2]).merge(build, cells[3].equals("fail"), Boolean::logicalOr);
                }
            });
        }
        lastDay = Collections.max(DAYS.values());
    }

    @BeforeEach
    void needsTheData() {
        assumeTrue(analysis != null, "Ozone's history is absent");
    }

    @Test
    void everyIssuesPage() throws IOException {
        assertThat(analysis.issues()).hasSizeGreaterThan(100);
        for (Issue issue : analysis.issues()) {
            Page page = new Page(html(ReportFolder.pageOf(issue.id())), issue.id(), issue.tests());
            page.sentences();
            page.facts();
            page.charts();
            page.suspects();
            page.statistics();
            page.assertNothingLeft();
        }
    }

    @Test
    void everyTestsPage() throws IOException {
        for (String test : RUNS.keySet()) {
            String html = html(ReportFolder.pageOf(new TestId(test)))
                    .replaceAll("(?s)<section id=\"its-issues\".*?</section>", "");
            Page page = new Page(html, test, List.of(new TestId(test)));
            assertThat(Pattern.compile("<li><b>#(\\d+)").matcher(html).results().map(build -> number(build, 1)))
                    .containsExactlyElementsOf(page.failures.descendingSet());
            page.take("belong to 1 issue", found -> {});
            page.sentences();
            page.charts();
            page.assertNothingLeft();
        }
    }

    @Test
    void theOverview() throws IOException {
        String html = html("index.html");
        List<MatchResult> rows = Pattern.compile("(?m)^<li data-state.*?href=\"issues/(\\w+).*")
                .matcher(html)
                .results()
                .toList();
        assertThat(rows).hasSameSizeAs(analysis.issues());
        for (MatchResult row : rows) {
            Page page = new Page(
                    row.group().replaceAll("<svg.*?</svg>", ""),
                    row.group(1),
                    analysis.issue(row.group(1)).orElseThrow().tests());
            page.take(
                    "last failed " + DAY,
                    found -> page.equal(
                            found.group(1), DAYS.get(page.failures.last()).toString()));
            assertThat(page.take(N + " red builds?", found -> page.equal(number(found, 1), page.lately())))
                    .isEqualTo(Math.min(1, page.lately()));
            page.sentences();
            page.suspects();
            page.assertNothingLeft();
        }

        String text = text(html);
        MatchResult red = first(text, "Builds that flakes turned red " + N + " of " + N + " \\S+ " + N + " of " + N);
        assertRedBuilds(lastDay.minusDays(29), lastDay, number(red, 1), number(red, 2));
        assertRedBuilds(lastDay.minusDays(59), lastDay.minusDays(30), number(red, 3), number(red, 4));
        MatchResult weeks = first(text, "From " + DAY + " on: ([^.]+)");
        LocalDate monday = LocalDate.parse(weeks.group(1));
        for (String week : weeks.group(2).split(", ", -1)) {
            assertRedBuilds(
                    monday,
                    monday.plusDays(6),
                    Integer.parseInt(week.split(" ", -1)[0]),
                    Integer.parseInt(week.split(" ", -1)[2]));
            monday = monday.plusWeeks(1);
        }
        assertThat(monday).isEqualTo(lastDay.with(DayOfWeek.MONDAY).plusWeeks(1));
        List<Integer> costs = analysis.issues().stream()
                .map(issue -> new Page("", "", issue.tests()).lately())
                .sorted(Comparator.reverseOrder())
                .toList();
        assertThat(Pattern.compile("<p><b>(\\d+) red").matcher(html).results().map(cost -> number(cost, 1)))
                .containsExactlyElementsOf(costs.subList(0, 3));
        assertThat(number(first(text, "Issues opened " + N + " " + N), 2))
                .isEqualTo(analysis.issues().stream()
                        .map(issue -> DAYS.get(new Page("", "", issue.tests()).failures.first()))
                        .filter(day -> isIn(day, lastDay.minusDays(59), lastDay.minusDays(30)))
                        .count());
    }

    /** What is a flake is a judgement, so the count lies between the builds whose failures all stand alone, and all red ones. */
    private static void assertRedBuilds(LocalDate from, LocalDate to, int byFlakes, int builds) {
        List<Integer> all = DAYS.keySet().stream()
                .filter(build -> isIn(DAYS.get(build), from, to))
                .toList();
        List<Integer> red = all.stream()
                .filter(build -> RUNS.values().stream().anyMatch(runs -> runs.getOrDefault(build, false)))
                .toList();
        long plain = red.stream()
                .filter(build -> RUNS.values().stream()
                        .filter(runs -> runs.getOrDefault(build, false))
                        .allMatch(runs -> Collections.frequency(runs.values(), true) > 1
                                && Stream.of(runs.lowerEntry(build), runs.higherEntry(build))
                                        .noneMatch(next -> next != null && next.getValue())))
                .count();
        assertThat(builds).isEqualTo(all.size());
        assertThat(byFlakes).isBetween((int) plain, red.size());
    }

    /** The text of a page, from which each rule takes what it has checked. */
    private static final class Page {
        private final String name;
        private final List<TreeMap<Integer, Boolean>> tests;
        private final TreeSet<Integer> failures = new TreeSet<>();
        private final TreeSet<Integer> anyRan = new TreeSet<>();
        private String text;

        Page(String html, String name, List<TestId> ids) {
            this.name = name;
            tests = ids.stream().map(test -> RUNS.get(test.value())).toList();
            tests.forEach(runs -> runs.forEach((build, failed) ->
                    (failed ? List.of(failures, anyRan) : List.of(anyRan)).forEach(set -> set.add(build))));
            text = text(html.replaceAll("(?s)<section id=\"(?:degree|next)\".*?</section>", ""));
        }

        int take(String pattern, Consumer<MatchResult> check) {
            List<MatchResult> found =
                    Pattern.compile(pattern).matcher(text).results().toList();
            found.forEach(check);
            text = text.replaceAll(pattern, "|");
            return found.size();
        }

        void equal(Object shown, Object counted) {
            assertThat(shown).as("%s: %s", name, text).isEqualTo(counted);
        }

        /** With several tests, a build in which only some ran counts as part of a run. */
        void runs(int failed, int runs, int from, int to) {
            NavigableSet<Integer> ran = anyRan.subSet(from, true, to, true);
            equal(failed, failures.subSet(from, true, to, true).size());
            assertThat(runs)
                    .as("%s, runs from #%d to #%d", name, from, to)
                    .isBetween(
                            (int) ran.stream()
                                    .filter(build -> tests.stream().allMatch(own -> own.containsKey(build)))
                                    .count(),
                            ran.size());
        }

        int lately() {
            return (int) failures.stream()
                    .filter(build -> isIn(DAYS.get(build), lastDay.minusDays(29), lastDay))
                    .count();
        }

        void sentences() {
            int end = DAYS.lastKey();
            take(
                    "Before #" + N + ", it had passed " + N + " runs in a row, from #" + N + " to #" + N,
                    found -> passesBefore(number(found, 1), number(found, 2), number(found, 3), number(found, 4)));
            take(
                    "Before #" + N + ", it had passed in #" + N,
                    found -> passesBefore(number(found, 1), 1, number(found, 2), number(found, 2)));
            take(
                    "The fix was confirmed in #" + N,
                    found -> assertThat(number(found, 1)).as(name).isBetween(failures.last() + 1, end));
            take(N + " of " + N + " runs? from #" + N + " on, (?:most recently in|which was) #" + N, found -> {
                runs(number(found, 1), number(found, 2), number(found, 3), end);
                equal(number(found, 4), failures.last());
            });
            take(
                    "(?:all|its) " + N + " runs? since it last failed in #" + N,
                    found -> cleanRuns(number(found, 1), number(found, 2)));
            take(
                    "failed in #" + N + ", and has passed (?:all|its) " + N + " runs? since",
                    found -> cleanRuns(number(found, 2), number(found, 1)));
            take("failed in #" + N + ", its latest run", found -> cleanRuns(0, number(found, 1)));
            take(
                    "skipped or missing after #" + N,
                    found -> assertThat(number(found, 1))
                            .as(name)
                            .isIn(tests.stream().map(TreeMap::lastKey).toList()));
            take("and about " + N + " more would|fewer than 1 run in " + N, found -> {});
            take(
                    N + " of " + N + " runs?(?: \\(" + SHARE + "\\))? (?:from|in) #" + N + "(?: to #" + N + ")?",
                    found -> {
                        runs(
                                number(found, 1),
                                number(found, 2),
                                number(found, 4),
                                number(found, found.group(5) == null ? 4 : 5));
                        String share = Words.percent(number(found, 1) / (double) number(found, 2));
                        assertThat(found.group(3)).as(name).isIn(null, share);
                        shares.add(share);
                    });
        }

        private final Set<String> shares = new HashSet<>();

        private void passesBefore(int firstFailure, int passes, int from, int to) {
            equal(firstFailure, failures.first());
            assertThat(tests.stream()
                            .filter(own -> own.getOrDefault(firstFailure, false))
                            .map(own -> own.headMap(firstFailure, false))
                            .filter(before -> !before.isEmpty())
                            .map(before -> List.of(before.size(), before.firstKey(), before.lastKey())))
                    .as(name)
                    .contains(List.of(passes, from, to));
        }

        private void cleanRuns(int runs, int lastFailure) {
            equal(lastFailure, failures.last());
            runs(0, runs, lastFailure + 1, DAYS.lastKey() + 1);
        }

        void facts() {
            equal(
                    take(
                            "Cost in the last 30 days (?:nothing|" + N + " red builds?) up to " + lastDay,
                            found -> equal(number(found, 1), lately())),
                    1);
            take("Cost in all " + N + " red builds? since #" + N + " on " + DAY, found -> {
                equal(List.of(number(found, 1), number(found, 2)), List.of(failures.size(), failures.first()));
                equal(found.group(3), DAYS.get(failures.first()).toString());
            });
            take(
                    "\\(estimated\\) " + N + " red builds? at its old rate; it had cost " + N,
                    found -> equal(number(found, 2), failures.size()));
            take("Latest failure, in #" + N, found -> equal(number(found, 1), failures.last()));
            take(
                    "Last failure #" + N + " " + DAY,
                    found -> equal(found.group(1) + found.group(2), failures.last() + "" + DAYS.get(failures.last())));
            take("(?:Seen|same way) in " + N + " tests?", found -> equal(number(found, 1), tests.size()));
            // Where its tests only began to run again, an issue is open without having failed.
            take("(?:Open|Reopened) #" + N + " " + DAY + "(?= (?:Confirming|Dormant|Confirmed fixed) #)", found -> {
                assertThat(failures).as(name).contains(number(found, 1));
                equal(found.group(2), DAYS.get(number(found, 1)).toString());
            });
        }

        /** The rates in the legend must be those of the sentences, which have been counted. */
        void charts() {
            equal(
                    take(
                            "Rate: " + SHARE + "(?:, then " + SHARE + ")?",
                            found -> assertThat(shares)
                                    .as(name)
                                    .contains(found.group(1), found.group(found.group(2) == null ? 1 : 2))),
                    2);
            take(
                    "#" + N + " " + DAY,
                    found -> equal(found.group(2), DAYS.get(number(found, 1)).toString()));
            take(" 0% " + SHARE + " " + SHARE + " Failure rate", found -> {});
            take("(?:Fix|Possible fix|Drop|Regression) in #" + N + "(?: to #" + N + ")?", found -> {});
        }

        void suspects() {
            take(
                    "It failed in " + N + " of the " + N + " runs? before #" + N + ", and in " + N + " of the next "
                            + N,
                    found -> {
                        if (tests.size() == 1) {
                            NavigableMap<Integer, Boolean> own = tests.get(0);
                            List<Boolean> before =
                                    own.headMap(number(found, 3), false).descendingMap().values().stream()
                                            .limit(number(found, 2))
                                            .toList();
                            List<Boolean> after = own.tailMap(number(found, 3)).values().stream()
                                    .limit(number(found, 5))
                                    .toList();
                            equal(
                                    found.group(),
                                    "It failed in %,d of the %,d run%s before #%d, and in %,d of the next %,d"
                                            .formatted(
                                                    Collections.frequency(before, true),
                                                    before.size(),
                                                    before.size() == 1 ? "" : "s",
                                                    number(found, 3),
                                                    Collections.frequency(after, true),
                                                    after.size()));
                        }
                    });
            take(
                    "It failed in " + N + " of about " + N + " runs? before this change, and in " + N + " of about "
                            + N,
                    found -> {
                        equal(number(found, 1), 0);
                        assertThat(number(found, 3)).as(name).isBetween(1, failures.size());
                        assertThat(number(found, 2) + number(found, 4)).as(name).isLessThanOrEqualTo(anyRan.size());
                    });
            take(
                    "(?:the changes of|in) #" + N + "(?: to #" + N
                            + "| or earlier)?(?=[;,.]| \\w+ file| the | nothing| only| a method)",
                    found -> assertThat(DAYS).containsKey(number(found, 1)));
            take("with " + SHARE + " probability", found -> {});
            take("It shows as " + N + " different failures", found -> equal(number(found, 1), tests.size()));
            take(" and " + N + " more", found -> {});
        }

        void statistics() {
            take(
                    "Clean runs so far " + N + " since it last failed, (?:in #" + N + "|\\|)",
                    found -> cleanRuns(number(found, 1), failures.last()));
            take(
                    "Failed runs " + N + " of " + N + " in #" + N + "(?: to #" + N + ")?",
                    found -> runs(
                            number(found, 1),
                            number(found, 2),
                            number(found, 3),
                            number(found, found.group(4) == null ? 3 : 4)));
            take(
                    "This has failed " + N + " times? in 1 test",
                    found -> assertThat(tests.stream().map(own -> Collections.frequency(own.values(), true)))
                            .contains(number(found, 1)));
            take("until #\\d+, when|after #\\d+: both failed in \\d+ of the \\d+ builds?", found -> {});
            take(
                    "Clean runs needed " + N + "|is [\\d.,]+ \\([^)]+\\) by the measure|" + N
                            + " issues first and last|" + SHARE,
                    found -> {});
        }

        void assertNothingLeft() {
            // A word with a letter in it is a name or an id, and so is a word of eight digits.
            assertThat(Pattern.compile(".{0,40}(?<![\\w/.-])(?!\\d{8}\\b)\\d[\\d,.]*(?![\\w/.-]).{0,40}")
                            .matcher(text)
                            .results()
                            .map(MatchResult::group))
                    .as("figures of %s that no rule has read", name)
                    .isEmpty();
        }
    }

    private static boolean isIn(LocalDate day, LocalDate from, LocalDate to) {
        return !day.isBefore(from) && !day.isAfter(to);
    }

    private static MatchResult first(String text, String pattern) {
        return Pattern.compile(pattern).matcher(text).results().findFirst().orElseThrow();
    }

    private static int number(MatchResult found, int group) {
        return found.group(group) == null
                ? 0
                : Integer.parseInt(found.group(group).replace(",", ""));
    }

    private static String html(String page) throws IOException {
        return Files.readString(site.resolve(page));
    }

    private static String text(String html) {
        return html.replace("<wbr>", "")
                .replaceAll("<[^>]+>", " ")
                .replaceAll("&#?\\w+;", "'")
                .replaceAll("\\s+", " ");
    }
}
