package io.fixdetect.benchmarks;

import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** What the detector must show, beside what it did show. */
public final class Targets {
    private final Table table = new Table("Targets", "figure", "target", "measured", "result");

    public void atLeast(String figure, double least, Share measured) {
        check(figure, "at least " + Math.round(100 * least) + "%", measured, measured.value() >= least);
    }

    public void atMost(String figure, double most, Share measured) {
        check(figure, "at most " + Math.round(100 * most) + "%", measured, measured.value() <= most);
    }

    public void atMostRuns(String figure, double most, double measured) {
        check(
                figure,
                "at most " + Table.runs(most),
                Table.runs(measured),
                Double.isFinite(measured) && measured <= most);
    }

    public void check(String figure, String target, Object measured, boolean met) {
        table.row(figure, target, measured, met ? "met" : "MISSED");
    }

    public void atLeast(String figure, double least, double measured) {
        check(figure, "at least " + Table.decimal(least), Table.decimal(measured), measured >= least);
    }

    /** If a data set is missing, says so here and on the stream. */
    public boolean hasData(Path dataSet, PrintStream out) {
        boolean present = Files.isDirectory(dataSet);
        if (!present) {
            out.println("SKIPPED: there is no folder " + dataSet + " (see --data)\n");
            table.row(dataSet.getFileName(), "-", "no data", "SKIPPED");
        }
        return present;
    }

    @Override
    public String toString() {
        return table.toString();
    }
}
