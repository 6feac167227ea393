package io.fixdetect.benchmarks;

import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a benchmark must show, beside what it did show. A missed target makes its command exit with 1. */
public final class Targets {
    private final Table table = new Table("Targets", "figure", "target", "measured", "result");
    private boolean empty = true;
    private boolean missed;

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
        row(figure, target, measured, met ? "met" : "MISSED");
        missed |= !met;
    }

    public void atLeast(String figure, double least, double measured) {
        check(figure, "at least " + Table.decimal(least), Table.decimal(measured), measured >= least);
    }

    /** If a data set is missing, says so here and on the stream. */
    public boolean hasData(Path dataSet, PrintStream out) {
        boolean present = Files.isDirectory(dataSet);
        if (!present) {
            out.println("SKIPPED: there is no folder " + dataSet + " (see --data)\n");
            row(dataSet.getFileName(), "-", "no data", "SKIPPED");
        }
        return present;
    }

    private void row(Object... cells) {
        table.row(cells);
        empty = false;
    }

    /** Prints the targets, if there are any, and returns the command's exit status. A skipped one is not missed. */
    public int report(PrintStream out) {
        if (!empty) {
            out.print(table);
        }
        return missed ? 1 : 0;
    }
}
