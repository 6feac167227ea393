package io.fixdetect.benchmarks;

import io.fixdetect.ingest.Changes;
import io.fixdetect.model.Build;
import java.util.List;
import java.util.function.Consumer;

/** A job whose builds also know their changed files. */
record ChangedJob(Job job, Changes changes) implements Job {
    @Override
    public List<Series> series() {
        return job.series();
    }

    @Override
    public void replay(Consumer<Build> builds) {
        job.replay(build -> builds.accept(changes.applyTo(build)));
    }
}
