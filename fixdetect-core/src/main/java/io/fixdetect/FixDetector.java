package io.fixdetect;

import io.fixdetect.gate.rerun.Judge;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Internal;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Settings;
import io.fixdetect.model.StoreException;
import io.fixdetect.model.TestId;
import io.fixdetect.store.Store;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Follows the failures of one CI job across its builds, and says which are fixed. Thread-safe. */
public sealed interface FixDetector permits InMemoryDetector, StoredDetector {
    /** A detector that stores nothing, with the default settings. */
    static FixDetector inMemory() {
        return inMemory(Settings.DEFAULT);
    }

    /** A detector that stores nothing. It keeps no results, so it must be given each one whole, once and in order. */
    static FixDetector inMemory(Settings settings) {
        return new InMemoryDetector(settings);
    }

    /**
     * A detector that keeps its history in an SQLite file, which the first write creates.
     *
     * @throws StoreException if {@code org.xerial:sqlite-jdbc} is not on the class path
     */
    static StoredDetector stored(Path file) {
        return new StoredDetector(StoredDetector.sqlite(file), Store.DEFAULT_JOB, Clock.systemUTC());
    }

    /**
     * Adds a build.
     *
     * @return how its failures are judged, and which issues changed state with it
     * @throws IllegalArgumentException if the build does not fit the history
     */
    BuildReview record(Build build);

    /**
     * Judges builds by this history without adding them.
     *
     * @hidden
     */
    @Internal
    Judge judge();

    /** All that is concluded from the builds so far. */
    Analysis analysis();

    /** The issues, in the order in which they first failed. */
    default List<Issue> issues() {
        return analysis().issues();
    }

    /** Finds an issue. After a merge, the old id leads to the survivor. */
    Optional<Issue> issue(String id);

    /** The tests of the issues that wait for confirmation: those that are confirming, or have a claimed fix. */
    Set<TestId> awaitedTests();
}
