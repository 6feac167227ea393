package io.fixdetect.selection;

import io.fixdetect.FixDetector;
import io.fixdetect.StoredDetector;
import io.fixdetect.ingest.BuildSource;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.ReviewedBuild;
import io.fixdetect.model.TestId;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** A job's history, which can be gone through more than once. */
public interface Past {
    /** Judged as the store does, with its settings and decisions. */
    static Past of(StoredDetector store) {
        return new Past() {
            @Override
            public void read(Consumer<Build> builds) {
                store.export(builds);
            }

            @Override
            public Optional<Set<TestId>> replay(Optional<String> after, Consumer<ReviewedBuild> builds) {
                if (after.isPresent() && !store.buildIds().contains(after.get())) {
                    return Optional.empty();
                }
                store.replay(after, builds);
                return Optional.of(store.awaitedTests());
            }
        };
    }

    /** Judged with the default settings. */
    static Past of(BuildSource source) {
        return new Past() {
            @Override
            public void read(Consumer<Build> builds) throws InputException {
                source.read(builds);
            }

            @Override
            public Optional<Set<TestId>> replay(Optional<String> after, Consumer<ReviewedBuild> builds)
                    throws InputException {
                FixDetector detector = FixDetector.inMemory();
                AtomicBoolean reached = new AtomicBoolean(after.isEmpty());
                source.read(build -> {
                    BuildReview review = detector.record(build);
                    if (reached.get()) {
                        builds.accept(new ReviewedBuild(build, review, detector.awaitedTests()));
                    }
                    reached.compareAndSet(false, after.equals(Optional.of(build.id())));
                });
                return reached.get() ? Optional.of(detector.awaitedTests()) : Optional.empty();
            }
        };
    }

    /** Hands over all builds, oldest first. */
    void read(Consumer<Build> builds) throws InputException;

    /**
     * Hands over the builds that follow one, or all, each with what was concluded at the time.
     *
     * @return the tests that wait for confirmation now; absent if there is no such build, and none was handed over
     */
    Optional<Set<TestId>> replay(Optional<String> after, Consumer<ReviewedBuild> builds) throws InputException;
}
