package io.fixdetect.history;

import static io.fixdetect.parameters.IssueParameters.FAILED_SHARE_OF_AN_OUTAGE;
import static io.fixdetect.parameters.IssueParameters.FEWEST_TESTS_OF_AN_OUTAGE;
import static io.fixdetect.parameters.IssueParameters.SUDDEN_SHARE_OF_AN_OUTAGE;

import io.fixdetect.model.Results;
import io.fixdetect.model.TestRun;
import io.fixdetect.state.IntColumn;
import io.fixdetect.state.JobState;
import io.fixdetect.state.StateTable;
import java.util.List;
import org.roaringbitmap.RoaringBitmap;

/** What the main branch remembers of all of its tests, failing or not. */
public final class SuiteHistory {

    /**
     * How a test ran before it first showed an issue: its passes in a row, and the builds of the first and the last of them.
     * Of those between only the number is kept, so they are spread evenly.
     */
    public record Lead(int passes, int since, int until) {
        /** The build of a pass, counted back from -1. */
        public int buildOf(int run) {
            int index = run + passes;
            return index <= 0 ? since + index : since + (int) ((long) index * (until - since) / (passes - 1));
        }

        /** The first pass in a build or after it, counted likewise, or 0 if there is none. */
        public int firstRunFrom(int build) {
            if (passes == 0 || build > until) {
                return 0;
            }
            return build <= since
                    ? -passes
                    : (int) -Math.floorDiv((long) (since - build) * (passes - 1), until - since) - passes;
        }
    }

    private static final class Latest {
        private int build;
        private RoaringBitmap passed = new RoaringBitmap();
    }

    private final TestCatalog catalog;
    private final StateTable<RoaringBitmap> passedLastTime;
    private final IntColumn passesInARow;
    private final IntColumn passingSince;

    /** Only for the tests that did not pass in the latest build, so that most builds write none. */
    private final IntColumn lastPass;

    private final Latest latest;

    public SuiteHistory(JobState state, TestCatalog catalog) {
        this.catalog = catalog;
        passedLastTime = state.table("passedLastTime", RoaringBitmap.class);
        passesInARow = new IntColumn(state, "passesInARow");
        passingSince = new IntColumn(state, "passingSince");
        lastPass = new IntColumn(state, "lastPass");
        latest = state.value("latestPasses", Latest.class, Latest::new);
    }

    public boolean isOutage(ShardResults part) {
        Results results = part.results();
        if (results.ran() < FEWEST_TESTS_OF_AN_OUTAGE
                || part.troubled().size() < FAILED_SHARE_OF_AN_OUTAGE * results.ran()) {
            return false;
        }
        RoaringBitmap healthy = passedLastTime.find(part.variant()).orElseGet(RoaringBitmap::new);
        long sudden = part.troubled().stream()
                .filter(run -> catalog.covers(healthy, catalog.number(run.test())))
                .count();
        return sudden >= SUDDEN_SHARE_OF_AN_OUTAGE * results.ran();
    }

    public Lead leadOf(int test) {
        return new Lead(
                passesInARow.get(test),
                passingSince.get(test),
                latest.passed.contains(test) ? latest.build : lastPass.get(test));
    }

    public void add(int build, List<ShardResults> variants) {
        RoaringBitmap passed =
                RoaringBitmap.or(variants.stream().map(ShardResults::passed).iterator());
        RoaringBitmap.andNot(latest.passed, passed).forEach((int test) -> lastPass.set(test, latest.build));
        latest.build = build;
        latest.passed = passed;
        passed.forEach((int test) -> {
            if (passesInARow.get(test) == 0) {
                passingSince.set(test, build);
            }
            passesInARow.set(test, passesInARow.get(test) + 1);
        });
        for (ShardResults variant : variants) {
            RoaringBitmap healthy = passedLastTime.get(variant.variant(), RoaringBitmap::new);
            healthy.or(variant.passed());
            for (TestRun run : variant.troubled()) {
                healthy.remove(catalog.number(run.test()));
                passesInARow.set(catalog.number(run.test()), 0);
            }
        }
    }
}
