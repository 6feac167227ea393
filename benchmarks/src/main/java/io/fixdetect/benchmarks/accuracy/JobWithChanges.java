package io.fixdetect.benchmarks.accuracy;

import io.fixdetect.benchmarks.simulation.Job;
import io.fixdetect.benchmarks.simulation.TestHistory;
import io.fixdetect.ingest.Changes;
import io.fixdetect.model.Build;
import java.util.List;
import java.util.function.Consumer;

/** A job whose builds also know their changed files. */
record JobWithChanges(Job job, Changes changes) implements Job {
    @Override
    public List<TestHistory> series() {
        return job.series();
    }

    @Override
    public void replay(Consumer<Build> builds) {
        job.replay(build -> builds.accept(changes.applyTo(build)));
    }
}
