package io.fixdetect.benchmarks.accuracy;

import io.fixdetect.benchmarks.Table;

/** A table of precision, recall, F1 and delay. */
final class ScoreTable {
    private final Table table;

    ScoreTable(String title, String rowHeading) {
        table = new Table(title, rowHeading, "precision", "recall", "F1", "median delay");
    }

    void row(String name, SimulationScore score) {
        table.row(
                name,
                score.precision(),
                score.recall(),
                Table.decimal(score.f1()),
                Table.runs(score.delays().median()));
    }

    @Override
    public String toString() {
        return table.toString();
    }
}
