package io.fixdetect.ingest;

import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.Outcome;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a history CSV: one row per attempt, the rows of a build together, the oldest build first. */
final class CsvHistory {
    /** Bounds the cache where test names hold values that differ in every build. */
    private static final int SHARED_TEST_IDS = 200_000;

    private static final Set<String> YES = Set.of("true", "yes", "1");

    private final CsvTable table;
    private final Consumer<Warning> warnings;
    private final BuildSequence sequence = new BuildSequence();
    private final Map<String, TestId> testIds = new HashMap<>();
    private final Set<CsvTable.Column> warnedAbout = new HashSet<>();

    private final CsvTable.Column build;
    private final CsvTable.Column test;
    private final CsvTable.Column outcome;
    private final CsvTable.Column time;
    private final CsvTable.Column duration;
    private final CsvTable.Column commit;
    private final CsvTable.Column parents;
    private final CsvTable.Column branch;
    private final CsvTable.Column variant;
    private final CsvTable.Column shard;
    private final CsvTable.Column type;
    private final CsvTable.Column message;
    private final CsvTable.Column trace;
    private final CsvTable.Column selected;

    private CsvHistory(CsvTable table, Consumer<Warning> warnings) throws InputException {
        this.table = table;
        this.warnings = warnings;
        build = table.column("build");
        test = table.column("test");
        outcome = table.column("outcome");
        time = table.column("time");
        duration = table.column("duration");
        commit = table.column("commit");
        parents = table.column("parents");
        branch = table.column("branch");
        variant = table.column("variant");
        shard = table.column("shard");
        type = table.column("type");
        message = table.column("message");
        trace = table.column("trace");
        selected = table.column("selected");
    }

    static void read(Entry file, Consumer<Build> builds, Consumer<Warning> warnings) throws InputException {
        try (CsvTable table = CsvTable.open(file, List.of("build", "test", "outcome"))) {
            CsvHistory history = new CsvHistory(table, warnings);
            if (!table.nextRow()) {
                throw new InputException(file.source(), "has a header but no rows");
            }
            history.readBuilds(new BuildOrderCheck(file.source()), builds);
        }
    }

    private void readBuilds(BuildOrderCheck order, Consumer<Build> builds) throws InputException {
        boolean more = true;
        while (more) {
            String id = build.required();
            int firstLine = table.line();
            order.requireNew(id, firstLine);
            BuildRows rows = new BuildRows();
            while (more && build.required().equals(id)) {
                rows.addCurrent();
                more = table.nextRow();
            }
            Build next = rows.complete(sequence.next(id));
            order.add(next, firstLine);
            builds.accept(next);
        }
        order.finish(warnings);
    }

    private TestRun readRun() throws InputException {
        if (testIds.size() == SHARED_TEST_IDS) {
            testIds.clear();
        }
        TestId id = testIds.computeIfAbsent(test.required(), TestId::new);
        Outcome ended = Outcomes.parse(outcome.required())
                .orElseThrow(() -> table.error("unknown " + outcome.describe() + "; use pass, fail, error or skip"));
        List<Attempt> attempts = ended.isFailure()
                ? List.of(CaseAttempts.failed(ended, type.text(), message.lines(), trace.lines()))
                : CaseAttempts.passedOrSkipped(ended == Outcome.SKIP);
        return new TestRun(id, attempts, readDuration());
    }

    private Optional<Duration> readDuration() {
        return warnIfUnread(
                duration, Durations.parseCell(duration.text(), table.hasDecimalCommas()), "seconds, such as 1.5");
    }

    private <T> Optional<T> warnIfUnread(CsvTable.Column column, Optional<T> value, String forms) {
        if (value.isEmpty() && !column.text().isEmpty() && warnedAbout.add(column)) {
            warnings.accept(table.warning(
                    column.describe() + " is ignored, like any other unclear value in this column; use " + forms));
        }
        return value;
    }

    private record ReportKey(String variant, String shard) {}

    /** The rows of one build. The first that gives a fact about the build decides it. */
    private final class BuildRows {
        private final Map<ReportKey, RunTable> runs = new LinkedHashMap<>();
        private @Nullable Instant buildTime;
        private String buildCommit = "";
        private String buildParents = "";
        private String buildBranch = "";
        private boolean buildSelected;

        void addCurrent() throws InputException {
            runs.computeIfAbsent(new ReportKey(variant.text(), shard.text()), key -> new RunTable())
                    .add(readRun());
            if (buildTime == null && !time.text().isEmpty()) {
                buildTime = warnIfUnread(time, Times.parse(time.text()), Times.FORMS)
                        .orElse(null);
            }
            buildCommit = buildCommit.isEmpty() ? commit.text() : buildCommit;
            buildParents = buildParents.isEmpty() ? parents.text() : buildParents;
            buildBranch = buildBranch.isEmpty() ? branch.text() : buildBranch;
            buildSelected |= YES.contains(selected.text().toLowerCase(Locale.ROOT));
        }

        Build complete(Build.Builder builder) {
            runs.forEach((key, rows) ->
                    builder.report(new Report(key.variant(), key.shard(), rows.joinAsRetries(), true, buildSelected)));
            return builder.time(buildTime)
                    .commit(buildCommit)
                    .parents(BuildFacts.splitCommits(buildParents))
                    .branch(buildBranch)
                    .build();
        }
    }
}
