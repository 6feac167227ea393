package io.fixdetect.gate;

import io.fixdetect.history.Wire;
import io.fixdetect.issue.AffectedTest;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.roaringbitmap.RoaringBitmap;

/** Which tests the latest builds had, to tell those that every build has from those that come and go. */
final class RecentPresence {
    private static final int KEPT_BUILDS = 20;

    /** A test is expected once so many builds have had it or, in a younger history, all of them. */
    private static final int FEWEST_BUILDS = 3;

    /** Oldest first. Builds in a row with the same tests share a bitmap. */
    private final List<RoaringBitmap> builds = new ArrayList<>();

    /** The tests that have been away for long before, as nightly ones are. */
    private RoaringBitmap irregular = new RoaringBitmap();

    void add(RoaringBitmap tests) {
        builds.add(!builds.isEmpty() && latest().equals(tests) ? latest() : tests.clone());
        if (builds.size() > KEPT_BUILDS) {
            builds.remove(0);
        }
        if (builds.size() > AffectedTest.PATIENCE) {
            RoaringBitmap before = builds.get(builds.size() - AffectedTest.PATIENCE - 1);
            if (!before.equals(tests)) {
                irregular.or(RoaringBitmap.andNot(before, lately()));
            }
        }
    }

    /** For tests that were removed on purpose. */
    void forget(RoaringBitmap tests) {
        builds.replaceAll(build -> RoaringBitmap.andNot(build, tests));
    }

    RoaringBitmap latest() {
        return builds.isEmpty() ? new RoaringBitmap() : builds.get(builds.size() - 1);
    }

    /** The tests of any of the builds after which an absent one counts as removed. */
    RoaringBitmap lately() {
        return RoaringBitmap.or(builds.subList(Math.max(0, builds.size() - AffectedTest.PATIENCE), builds.size())
                .iterator());
    }

    /** The tests that are always there, and are not among the given ones. */
    RoaringBitmap lackedBy(RoaringBitmap present) {
        RoaringBitmap lately = lately();
        RoaringBitmap lacked = new RoaringBitmap();
        // So early, other tests in their place more likely mean a job that runs different ones each time.
        if (builds.size() >= FEWEST_BUILDS || lately.contains(present)) {
            RoaringBitmap.andNot(lately, present).stream()
                    .filter(this::isAlwaysThere)
                    .forEach(lacked::add);
        }
        return lacked;
    }

    /** One gap is allowed, or each run that stopped early would leave the next one unguarded. */
    private boolean isAlwaysThere(int test) {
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
                irregular.contains(test) ? KEPT_BUILDS - AffectedTest.PATIENCE + 1 : Math.min(FEWEST_BUILDS, last + 1);
        return gaps <= 1 && present >= needed;
    }

    void writeTo(DataOutput out) throws IOException {
        out.writeInt(builds.size());
        for (int i = 0; i < builds.size(); i++) {
            boolean same = i > 0 && builds.get(i).equals(builds.get(i - 1));
            out.writeBoolean(same);
            if (!same) {
                Wire.writeBitmap(out, builds.get(i));
            }
        }
        Wire.writeBitmap(out, irregular);
    }

    void restore(DataInput in) throws IOException {
        for (int left = in.readInt(); left > 0; left--) {
            builds.add(in.readBoolean() ? latest() : Wire.readBitmap(in));
        }
        irregular = Wire.readBitmap(in);
    }
}
