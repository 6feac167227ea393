package io.fixdetect;

import io.fixdetect.gate.rerun.Judge;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Internal;
import io.fixdetect.model.Issue;
import io.fixdetect.model.JobName;
import io.fixdetect.model.Settings;
import io.fixdetect.model.StoreException;
import io.fixdetect.model.TestId;
import io.fixdetect.owners.CodeOwners;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
        return new StoredDetector(Stores.sqlite(file), JobName.UNNAMED, Clock.systemUTC());
    }

    /**
     * A detector that keeps its history on a server, such as {@code jdbc:postgresql://db:5432/ci?user=ci}. The password is that
     * of the variable {@code FIXDETECT_STORE_PASSWORD} or {@code PGPASSWORD}, or else the driver looks for one.
     *
     * @throws StoreException if the address has another shape, or {@code org.postgresql:postgresql} is not on the class path
     */
    static StoredDetector stored(String address) {
        return stored(address, loginIn(System.getenv()));
    }

    /** The same with the driver's properties, such as {@code user} and {@code password}, in place of the variables. */
    static StoredDetector stored(String address, Map<String, String> properties) {
        return new StoredDetector(Stores.postgres(address, properties), JobName.UNNAMED, Clock.systemUTC());
    }

    /**
     * The driver's properties that some environment variables give.
     *
     * @hidden
     */
    @Internal
    static Map<String, String> loginIn(Map<String, String> variables) {
        return Stream.of("FIXDETECT_STORE_PASSWORD", "PGPASSWORD")
                .map(name -> variables.getOrDefault(name, ""))
                .filter(password -> !password.isEmpty())
                .limit(1)
                .collect(Collectors.toMap(unused -> "password", password -> password));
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

    /** Gives all issues their {@linkplain Issue#codeOwners code owners} from now on. A store keeps them. Pass those of the main branch. */
    void useOwners(CodeOwners owners);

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
