package io.fixdetect.ingest.format;

import io.fixdetect.model.TestRun;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Applies a correction that few runs need. */
final class ChangedRuns {
    private ChangedRuns() {}

    /** The list itself if the correction returns every run as it is. */
    @SuppressWarnings("ReferenceEquality")
    static List<TestRun> of(List<TestRun> runs, UnaryOperator<TestRun> correction) {
        List<TestRun> changed = runs;
        for (int i = 0; i < runs.size(); i++) {
            TestRun corrected = correction.apply(runs.get(i));
            if (corrected != runs.get(i)) {
                changed = changed == runs ? new ArrayList<>(runs) : changed;
                changed.set(i, corrected);
            }
        }
        return changed;
    }
}
