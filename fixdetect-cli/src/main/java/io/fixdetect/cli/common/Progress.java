package io.fixdetect.cli.common;

import io.fixdetect.model.Build;
import io.fixdetect.view.text.Words;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Says now and then how far a long read has come. A short one says nothing. */
public final class Progress {
    private static final long INTERVAL = Duration.ofSeconds(2).toNanos();

    private final Consumer<String> out;
    private final LongSupplier nanoTime;
    private long lastSaid;
    private long builds;
    private long runs;

    public Progress(Consumer<String> out, LongSupplier nanoTime) {
        this.out = out;
        this.nanoTime = nanoTime;
        this.lastSaid = nanoTime.getAsLong();
    }

    public void read(Build build) {
        builds++;
        runs += build.reports().stream()
                .mapToLong(report -> report.runs().size())
                .sum();
        long now = nanoTime.getAsLong();
        if (now - lastSaid >= INTERVAL) {
            lastSaid = now;
            out.accept("read " + Words.count(builds, "build") + " and " + Words.count(runs, "run") + ", up to "
                    + Words.build(build.id()));
        }
    }
}
