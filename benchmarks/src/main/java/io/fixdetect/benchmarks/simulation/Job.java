package io.fixdetect.benchmarks.simulation;

import io.fixdetect.model.Build;
import java.util.List;
import java.util.function.Consumer;

/** The history of one CI job, in the two forms that rules need. It reveals nothing of the true fixes. */
public interface Job {
    List<TestHistory> series();

    /** Hands over the builds, oldest first. The id of each is its number in the series. */
    void replay(Consumer<Build> builds);
}
