package io.fixdetect.gate;

import io.fixdetect.history.ChangedPath;
import io.fixdetect.model.Commit;
import io.fixdetect.state.JobState;
import io.fixdetect.state.StateTable;
import java.util.Collection;
import java.util.Optional;
import org.roaringbitmap.RoaringBitmap;

/** What the builds with a failure had changed, to tell one change that is built twice from two unrelated ones. */
final class FailedChanges {
    /** The smallest hashes of the paths are a fair sample of a larger change. */
    private static final int MOST_PATHS = 64;

    private record Fingerprint(String commit, RoaringBitmap paths) {}

    private final StateTable<Fingerprint> fingerprints;
    private final int[] count;
    private final String commit;
    private final RoaringBitmap paths = new RoaringBitmap();

    /** Takes the commit and the change of the build that is judged. */
    FailedChanges(JobState state, Optional<String> commit, Collection<String> changed) {
        fingerprints = state.table("failedChange", Fingerprint.class);
        count = state.value("failedChanges", int[].class, () -> new int[1]);
        this.commit = commit.orElse("");
        changed.stream().filter(path -> !ChangedPath.of(path).isDocument()).forEach(path -> paths.add(path.hashCode()));
    }

    /** That which this build's change has once it is {@linkplain #keep kept}. */
    int number() {
        return count[0];
    }

    void keep() {
        fingerprints.put(count[0]++, new Fingerprint(commit, paths.limit(MOST_PATHS)));
    }

    /** Whether this build has the commit of an earlier one, or changes most of its files. */
    boolean repeats(int number) {
        Fingerprint earlier = fingerprints.find(number).orElseThrow();
        return Commit.isSame(commit, earlier.commit)
                || 2 * RoaringBitmap.andCardinality(paths, earlier.paths) > earlier.paths.getCardinality();
    }
}
