package io.fixdetect.gate;

import io.fixdetect.state.JobState;
import org.roaringbitmap.RoaringBitmap;

/** Tells the tests that a change may have added from those that others have run, if only on side branches. */
final class NewTests {
    private record Seen(RoaringBitmap onMain, RoaringBitmap onOneBranch, RoaringBitmap onSeveral) {}

    private final Seen seen;

    NewTests(JobState state) {
        seen = state.value(
                "newTests", Seen.class, () -> new Seen(new RoaringBitmap(), new RoaringBitmap(), new RoaringBitmap()));
    }

    /** Before the main branch has built, no test is known to be new. */
    boolean isNew(int test) {
        return !seen.onMain.isEmpty() && !seen.onMain.contains(test) && !seen.onSeveral.contains(test);
    }

    /** Takes the tests of a build of the main branch, or of the first of a side branch. */
    void add(RoaringBitmap tests, boolean onMain) {
        if (onMain) {
            seen.onMain.or(tests);
        } else {
            seen.onSeveral.or(RoaringBitmap.and(seen.onOneBranch, tests));
            seen.onOneBranch.or(tests);
        }
    }
}
