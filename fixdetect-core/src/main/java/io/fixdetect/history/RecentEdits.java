package io.fixdetect.history;

import static io.fixdetect.parameters.GateParameters.MOST_BUILDS_TO_A_REPAIR;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.roaringbitmap.RoaringBitmap;

/**
 * The code that the latest main builds changed, as hashes of paths. A change to the files with which a failure came is a
 * revert or a repair, even if no trace names them, as that of a failed assertion never does.
 */
final class RecentEdits {

    /** Oldest first. */
    private final List<RoaringBitmap> edits = new ArrayList<>();

    void add(List<ChangedPath> paths) {
        RoaringBitmap hashes = new RoaringBitmap();
        paths.stream()
                .filter(path -> !path.isDocument())
                .forEach(path -> hashes.add(path.path().hashCode()));
        edits.add(hashes);
        if (edits.size() > MOST_BUILDS_TO_A_REPAIR) {
            edits.remove(0);
        }
    }

    /**
     * How many builds ago the files of the latest change were last changed. Of several builds in a row that did so, the
     * first counts, so that a file which always changes tells nothing.
     */
    OptionalInt buildsSinceTheSameFiles() {
        int latest = edits.size() - 1;
        int earlier = latest - 1;
        while (earlier >= 0 && !covers(earlier, latest)) {
            earlier--;
        }
        while (earlier > 0 && covers(earlier - 1, latest)) {
            earlier--;
        }
        // What came before the oldest is not known.
        return earlier > 0 ? OptionalInt.of(latest - earlier) : OptionalInt.empty();
    }

    private boolean covers(int earlier, int later) {
        int shared = RoaringBitmap.andCardinality(edits.get(earlier), edits.get(later));
        return shared > 0 && 2 * shared >= edits.get(later).getCardinality();
    }
}
