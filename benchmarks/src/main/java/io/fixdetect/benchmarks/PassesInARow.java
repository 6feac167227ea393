package io.fixdetect.benchmarks;

/** The usual rule: each failure that is followed by so many passes is fixed. */
record PassesInARow(int passes) implements Judge {
    @Override
    public String name() {
        return passes == 1 ? "1 pass" : passes + " passes";
    }

    @Override
    public Verdicts judge(Job job) {
        Verdicts verdicts = new Verdicts();
        for (Series series : job.series()) {
            series.failed().stream().forEach(failure -> {
                int nextFailure = series.failureAfter(failure);
                // Most failures are too close together to be worth counting the runs between them.
                int build = nextFailure - failure > passes ? series.runAfter(failure, passes) : Series.NEVER;
                if (build < nextFailure) {
                    verdicts.add(series.test(), build);
                }
            });
        }
        return verdicts;
    }
}
