package io.fixdetect;

import io.fixdetect.model.Analysis;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Settings;
import io.fixdetect.tracking.CompactBuild;
import io.fixdetect.tracking.TestCatalog;
import io.fixdetect.tracking.Tracker;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

final class InMemoryDetector implements FixDetector {
    private final TestCatalog catalog = new TestCatalog();
    private final Tracker tracker;
    private final Set<String> ids = new HashSet<>();
    private long latestOrder = Long.MIN_VALUE;

    InMemoryDetector(Settings settings) {
        tracker = new Tracker(settings, catalog, List.of());
    }

    @Override
    public synchronized BuildReview record(Build build) {
        if (build.order() < latestOrder || !ids.add(build.id())) {
            throw new IllegalArgumentException(
                    "build " + build.id() + " comes out of order or twice, which only a stored history can take");
        }
        latestOrder = build.order();
        return tracker.add(CompactBuild.of(build, catalog));
    }

    @Override
    public synchronized Analysis analysis() {
        return tracker.analysis(Instant.now());
    }

    @Override
    public synchronized Optional<Issue> issue(String id) {
        return tracker.issue(id, Instant.now());
    }
}
