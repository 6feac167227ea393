package io.fixdetect.selection;

import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Build;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.BitSet;
import java.util.stream.Stream;

/** What must be known of a history before its first build is learnt. */
final class HistorySummary {
    /** With fewer classes than this, whole ones are too coarse for any budget. */
    private static final int FEW_CLASSES = 10;

    private static final int MANY_TESTS_PER_CLASS = 5;

    private final BitSet coarse = new BitSet();
    private int builds;

    private HistorySummary() {}

    static HistorySummary of(Past past) throws InputException {
        HistorySummary historySummary = new HistorySummary();
        past.read(build -> historySummary.coarse.set(historySummary.builds++, isCoarse(build)));
        return historySummary;
    }

    private static boolean isCoarse(Build build) {
        long classes = tests(build)
                .map(Unit.CLASS::nameOf)
                .distinct()
                .limit(FEW_CLASSES)
                .count();
        return classes > 0
                && classes < FEW_CLASSES
                && tests(build).distinct().count() >= MANY_TESTS_PER_CLASS * classes;
    }

    private static Stream<TestId> tests(Build build) {
        return build.reports().stream()
                .flatMap(report -> report.runs().stream())
                .map(TestRun::test);
    }

    int builds() {
        return builds;
    }

    /** The unit that suits most of the first builds. */
    Unit unitFor(int first) {
        return 2 * coarse.get(0, first).cardinality() > first ? Unit.TEST : Unit.CLASS;
    }
}
