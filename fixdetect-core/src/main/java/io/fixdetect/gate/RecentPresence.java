package io.fixdetect.gate;

import static io.fixdetect.parameters.GateParameters.FEWEST_BUILDS;
import static io.fixdetect.parameters.GateParameters.KEPT_BUILDS;
import static io.fixdetect.parameters.IssueParameters.BUILDS_UNTIL_REMOVED;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.roaringbitmap.RoaringBitmap;

/** Which tests the latest builds had, to tell those that every build has from those that come and go. */
final class RecentPresence {

    /** Builds in a row that had the same tests. */
    private record Stretch(RoaringBitmap tests, int builds) {}

    /** Oldest first. */
    private final List<Stretch> stretches = new ArrayList<>();

    /** The tests that have been away for long before, as nightly ones are. */
    private final RoaringBitmap irregular = new RoaringBitmap();

    void add(RoaringBitmap tests) {
        int same = !stretches.isEmpty() && latest().equals(tests) ? stretches.remove(stretches.size() - 1).builds : 0;
        stretches.add(new Stretch(tests.clone(), same + 1));
        if (builds().size() > KEPT_BUILDS) {
            Stretch oldest = stretches.remove(0);
            if (oldest.builds > 1) {
                stretches.add(0, new Stretch(oldest.tests, oldest.builds - 1));
            }
        }
        List<RoaringBitmap> builds = builds();
        if (builds.size() > BUILDS_UNTIL_REMOVED) {
            RoaringBitmap before = builds.get(builds.size() - BUILDS_UNTIL_REMOVED - 1);
            if (!before.equals(tests)) {
                irregular.or(RoaringBitmap.andNot(before, lately()));
            }
        }
    }

    private List<RoaringBitmap> builds() {
        List<RoaringBitmap> builds = new ArrayList<>();
        stretches.forEach(stretch -> builds.addAll(Collections.nCopies(stretch.builds, stretch.tests)));
        return builds;
    }

    /** For tests that were removed on purpose. */
    void forget(RoaringBitmap tests) {
        stretches.forEach(stretch -> stretch.tests.andNot(tests));
    }

    RoaringBitmap latest() {
        return stretches.isEmpty() ? new RoaringBitmap() : stretches.get(stretches.size() - 1).tests;
    }

    /** The tests of any of the builds after which an absent one counts as removed. */
    RoaringBitmap lately() {
        List<RoaringBitmap> builds = builds();
        return RoaringBitmap.or(builds.subList(Math.max(0, builds.size() - BUILDS_UNTIL_REMOVED), builds.size())
                .iterator());
    }

    /** The tests that are always there, and are not among the given ones. */
    RoaringBitmap lackedBy(RoaringBitmap present) {
        List<RoaringBitmap> builds = builds();
        RoaringBitmap lately = lately();
        RoaringBitmap lacked = new RoaringBitmap();
        // So early, other tests in their place more likely mean a job that runs different ones each time.
        if (builds.size() >= FEWEST_BUILDS || lately.contains(present)) {
            RoaringBitmap.andNot(lately, present).stream()
                    .filter(test -> isAlwaysThere(test, builds))
                    .forEach(lacked::add);
        }
        return lacked;
    }

    /** One gap is allowed, or each run that stopped early would leave the next one unguarded. */
    private boolean isAlwaysThere(int test, List<RoaringBitmap> builds) {
        int present = 0;
        int last = -1;
        int gaps = 0;
        for (int build = 0; build < builds.size(); build++) {
            if (builds.get(build).contains(test)) {
                gaps += present > 0 && last < build - 1 ? 1 : 0;
                present++;
                last = build;
            }
        }
        int needed =
                irregular.contains(test) ? KEPT_BUILDS - BUILDS_UNTIL_REMOVED + 1 : Math.min(FEWEST_BUILDS, last + 1);
        return gaps <= 1 && present >= needed;
    }
}
