package io.fixdetect.experiment;

import io.fixdetect.ingest.csv.CsvWriter;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Blame;
import io.fixdetect.model.ChangePoint;
import io.fixdetect.model.CrashIssue;
import io.fixdetect.model.Event;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.model.Suspect;
import io.fixdetect.model.Tally;
import io.fixdetect.model.Timeline;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The evidence on each issue as one row, for somebody's own classifier. Later releases may add columns at the end.
 *
 * @param rows whose cells are numbers or text; the empty string stands for no value
 */
public record EvidenceTable(List<String> columns, List<List<Object>> rows) {
    private static final int RECENT_BUILDS = 50;

    private record Column<T>(String name, Function<T, Object> value) {}

    private static final List<Column<Issue>> OF_TESTS = List.of(
            new Column<>("id", Issue::id),
            new Column<>("title", Issue::title),
            new Column<>("state", issue -> issue.state().name()),
            new Column<>("confidence", Issue::confidence),
            new Column<>("tests", issue -> issue.tests().size()),
            new Column<>("variants", issue -> issue.variants().size()),
            new Column<>(
                    "symptoms", issue -> issue.causes().grouping().symptoms().size()),
            new Column<>("failures", Issue::failures),
            new Column<>("runs", issue -> issue.exposures().runs()),
            new Column<>("failed_runs", issue -> issue.exposures().failed()),
            new Column<>("recent_runs", issue -> recent(issue.timeline()).runs()),
            new Column<>("recent_failed_runs", issue -> recent(issue.timeline()).failed()),
            new Column<>("clean_runs", Issue::cleanRuns),
            new Column<>("clean_runs_needed", Issue::cleanRunsNeeded),
            new Column<>("streaks", issue -> Streaks.of(issue.timeline()).count),
            new Column<>("longest_streak", issue -> Streaks.of(issue.timeline()).longest),
            new Column<>("longest_lull", issue -> Streaks.of(issue.timeline()).longestLull),
            new Column<>("fixes_confirmed", issue -> fixes(issue.events())),
            new Column<>("first_failed_build", Issue::firstFailedBuild),
            new Column<>("last_failed_build", Issue::lastFailedBuild),
            ofChange("change", change -> change.kind().name()),
            ofChange("change_build", ChangePoint::likeliestBuild),
            ofChange("change_confidence", ChangePoint::confidence),
            ofChange("runs_before", change -> change.before().runs()),
            ofChange("failed_before", change -> change.before().failed()),
            ofChange("runs_after", change -> change.after().runs()),
            ofChange("failed_after", change -> change.after().failed()),
            optional("fix_probability", EvidenceTable::likeliestFix, Suspect::probability),
            optional(
                    "fix_overlap",
                    EvidenceTable::likeliestFix,
                    suspect -> suspect.overlap().name()),
            optional("claim", issue -> issue.triage().claim(), Enum::name),
            optional(
                    "verification",
                    (Issue issue) -> issue.triage().latestVerification(),
                    verification -> verification.verdict().name()));

    private static final List<Column<CrashIssue>> OF_CRASHES = List.of(
            new Column<>("id", CrashIssue::id),
            new Column<>("title", CrashIssue::title),
            new Column<>("state", issue -> issue.state().name()),
            new Column<>("confidence", CrashIssue::confidence),
            new Column<>("crashes", issue -> issue.rate().count()),
            new Column<>("exposure", issue -> issue.rate().exposure()),
            new Column<>("quiet_exposure", CrashIssue::quietExposure),
            new Column<>(
                    "exposure_needed", issue -> Double.isFinite(issue.exposureNeeded()) ? issue.exposureNeeded() : ""),
            new Column<>("fixes_confirmed", issue -> fixes(issue.events())),
            new Column<>("first_period", CrashIssue::firstPeriod),
            new Column<>("last_period", CrashIssue::lastPeriod),
            optional("change", CrashIssue::change, change -> change.kind().name()),
            optional("change_period", CrashIssue::change, CrashIssue.Change::period),
            optional(
                    "exposure_before",
                    CrashIssue::change,
                    change -> change.before().exposure()),
            optional(
                    "crashes_before",
                    CrashIssue::change,
                    change -> change.before().count()),
            optional(
                    "exposure_after",
                    CrashIssue::change,
                    change -> change.after().exposure()),
            optional(
                    "crashes_after",
                    CrashIssue::change,
                    change -> change.after().count()));

    /** The stretches of failures in a row, and the most clean runs between two of them. */
    private record Streaks(int count, int longest, int longestLull) {
        static Streaks of(Timeline timeline) {
            int count = 0;
            int longest = 0;
            int longestLull = 0;
            int streak = 0;
            int lull = 0;
            for (int build = timeline.start(); build < timeline.builds().size(); build++) {
                if (timeline.failed(build)) {
                    count += streak == 0 ? 1 : 0;
                    longest = Math.max(longest, ++streak);
                    longestLull = Math.max(longestLull, lull);
                    lull = 0;
                } else if (timeline.exposed(build)) {
                    streak = 0;
                    lull++;
                }
            }
            return new Streaks(count, longest, longestLull);
        }
    }

    public EvidenceTable {
        columns = List.copyOf(columns);
        rows = rows.stream().map(List::copyOf).toList();
    }

    public static EvidenceTable of(Analysis analysis) {
        return of(OF_TESTS, analysis.issues());
    }

    public static EvidenceTable of(Crashes crashes) {
        return of(OF_CRASHES, crashes.issues());
    }

    private static <T> EvidenceTable of(List<Column<T>> columns, List<T> issues) {
        List<List<Object>> rows = new ArrayList<>();
        issues.forEach(issue -> rows.add(
                columns.stream().map(column -> column.value.apply(issue)).toList()));
        return new EvidenceTable(columns.stream().map(Column::name).toList(), rows);
    }

    /** Writes it as CSV, and closes the writer. */
    public void writeTo(Writer writer) throws IOException {
        try (CsvWriter csv = new CsvWriter(writer)) {
            csv.row(columns);
            for (List<Object> row : rows) {
                csv.row(row);
            }
        }
    }

    private static Column<Issue> ofChange(String name, Function<ChangePoint, Object> value) {
        return optional(name, Issue::change, value);
    }

    private static <T, P> Column<T> optional(String name, Function<T, Optional<P>> part, Function<P, Object> value) {
        return new Column<>(name, issue -> part.apply(issue).map(value).orElse(""));
    }

    private static Tally recent(Timeline timeline) {
        int builds = timeline.builds().size();
        return timeline.between(Math.max(0, builds - RECENT_BUILDS), builds);
    }

    private static long fixes(List<Event> events) {
        return events.stream().filter(event -> event.state() == State.FIXED).count();
    }

    private static Optional<Suspect> likeliestFix(Issue issue) {
        return issue.causes()
                .ended()
                .map(Blame::commits)
                .flatMap(commits -> commits.stream().findFirst());
    }
}
