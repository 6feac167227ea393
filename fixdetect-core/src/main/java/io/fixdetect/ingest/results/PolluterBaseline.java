package io.fixdetect.ingest.results;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Warning;
import io.fixdetect.ingest.csv.CsvColumns;
import io.fixdetect.ingest.csv.CsvTable;
import io.fixdetect.ingest.csv.CsvWriter;
import io.fixdetect.ingest.files.DiskFile;
import io.fixdetect.model.TestId;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.function.Consumer;

/**
 * The polluters that a project has accepted: a CSV with the columns {@code test} and {@code root}. A star in a root stands for
 * any text. Immutable.
 */
public final class PolluterBaseline {
    private static final CsvColumns COLUMNS =
            CsvColumns.NONE.required("test", "test name", "test id").required("root");

    private final Map<String, Set<String>> accepted = new HashMap<>();

    private PolluterBaseline() {}

    public static PolluterBaseline read(Path csv, Consumer<Warning> warnings) throws InputException {
        PolluterBaseline baseline = new PolluterBaseline();
        try (CsvTable table = CsvTable.open(DiskFile.of(csv), COLUMNS)) {
            CsvTable.Column test = table.column("test");
            CsvTable.Column root = table.column("root");
            table.warnOfUnusedColumns(warnings);
            while (table.nextRow()) {
                baseline.accepted
                        .computeIfAbsent(test.required(), unused -> new HashSet<>())
                        .add(root.required());
            }
        }
        return baseline;
    }

    /** Writes the roots of each test. Takes over the writer. */
    public static void write(SortedMap<TestId, SortedSet<String>> roots, Writer out) throws IOException {
        try (CsvWriter csv = new CsvWriter(out)) {
            csv.row(COLUMNS.requiredNames());
            for (Map.Entry<TestId, SortedSet<String>> polluter : roots.entrySet()) {
                for (String root : polluter.getValue()) {
                    csv.row(List.of(polluter.getKey().value(), root));
                }
            }
        }
    }

    public boolean accepts(TestId test, String root) {
        Set<String> patterns = accepted.getOrDefault(test.value(), Set.of());
        return patterns.contains(root.strip()) || patterns.stream().anyMatch(pattern -> matches(pattern, root.strip()));
    }

    /** Not a regular expression, which would backtrack at every star. */
    private static boolean matches(String pattern, String root) {
        List<String> pieces = List.of(pattern.split("\\*", -1));
        if (pieces.size() == 1) {
            return root.equals(pattern);
        }
        String first = pieces.get(0);
        String last = pieces.get(pieces.size() - 1);
        int matched = first.length();
        for (String piece : pieces.subList(1, pieces.size() - 1)) {
            int start = root.indexOf(piece, matched);
            if (start < 0) {
                return false;
            }
            matched = start + piece.length();
        }
        return root.startsWith(first) && root.endsWith(last) && matched + last.length() <= root.length();
    }
}
