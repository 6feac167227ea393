package io.jenkins.plugins.fixdetect.history;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import hudson.model.Job;
import io.fixdetect.model.Analysis;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The analyses of the few jobs that were last looked at, so that memory does not grow with the number of jobs. */
final class RecentAnalyses {
    private static final int MOST_JOBS = 16;

    /**
     * An analysis that may be shown again.
     *
     * @param stamp of the history when it was read
     * @param until when a mute in it ends
     */
    private record Cached(Analysis analysis, List<Object> stamp, Instant until) {}

    private static final Cache<Job<?, ?>, Cached> CACHE = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(MOST_JOBS)
            .weakKeys()
            .softValues()
            .build();

    private RecentAnalyses() {}

    static Optional<Analysis> find(Job<?, ?> job, List<Object> stamp) {
        return Optional.ofNullable(CACHE.getIfPresent(job))
                .filter(cached -> cached.stamp.equals(stamp) && Instant.now().isBefore(cached.until))
                .map(Cached::analysis);
    }

    static Analysis remember(Job<?, ?> job, List<Object> stamp, Analysis analysis) {
        Instant until = analysis.issues().stream()
                .flatMap(issue -> issue.triage().mutedUntil().stream())
                .min(Instant::compareTo)
                .orElse(Instant.MAX);
        CACHE.put(job, new Cached(analysis, stamp, until));
        return analysis;
    }

    static void forget(Job<?, ?> job) {
        CACHE.invalidate(job);
    }
}
