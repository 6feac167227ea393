package io.fixdetect.benchmarks;

/** What the detector must show, beside what it did show. */
final class Targets {
    private final Table table = new Table("Targets", "figure", "target", "measured", "result");

    void atLeast(String figure, double least, Share measured) {
        check(figure, "at least " + Math.round(100 * least) + "%", measured, measured.value() >= least);
    }

    void atMost(String figure, double most, Share measured) {
        check(figure, "at most " + Math.round(100 * most) + "%", measured, measured.value() <= most);
    }

    void atMostRuns(String figure, double most, double measured) {
        check(
                figure,
                "at most " + Table.runs(most),
                Table.runs(measured),
                Double.isFinite(measured) && measured <= most);
    }

    void check(String figure, String target, Object measured, boolean met) {
        table.row(figure, target, measured, met ? "met" : "MISSED");
    }

    void skip(String figure) {
        table.row(figure, "-", "no data", "SKIPPED");
    }

    @Override
    public String toString() {
        return table.toString();
    }
}
