package io.fixdetect.benchmarks.accuracy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A developer's fix of a test in a real history, by the first build that holds it. The method is empty if it names none. */
public record KnownFix(String test, String method, int build) {
    /** All but the quarantines. */
    public static List<KnownFix> readAll(Path file) throws IOException {
        return read(file, row -> true);
    }

    /** Keeps the fixes that held, of tests that had failed often enough to count. */
    static List<KnownFix> readHeld(Path file) throws IOException {
        return read(
                file,
                row -> row.number("fails_before") >= SimulationScore.LEAST_FAILURES
                        && row.number("runs_after") >= RealHistoryScore.LATER_RUNS
                        && row.number("fails_after") == 0);
    }

    private static List<KnownFix> read(Path file, Predicate<CsvRows.Row> kept) throws IOException {
        List<KnownFix> fixes = new ArrayList<>();
        CsvRows.read(file, row -> {
            if (row.text("kind").equals("fix") && kept.test(row)) {
                fixes.add(new KnownFix(row.text("test"), row.text("method"), row.number("first_build")));
            }
        });
        return fixes;
    }
}
