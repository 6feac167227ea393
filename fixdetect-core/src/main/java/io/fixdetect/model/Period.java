package io.fixdetect.model;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;

/** A stretch of a history: one of time or, where builds have no times, a number of builds. */
public sealed interface Period {
    int USUAL_DAYS = 30;
    int USUAL_BUILDS = 100;

    /**
     * What is called "lately". It ends with the latest build, so a history reads the same on any day. Builds that all ran
     * within a day, as when a script has replayed them, are counted as those without times are.
     */
    static Period recent(Optional<Instant> firstBuild, Optional<Instant> latestBuild, int mainBuilds) {
        return latestBuild
                .filter(latest ->
                        Duration.between(firstBuild.orElse(latest), latest).toDays() > 0)
                .map(latest -> latest.truncatedTo(ChronoUnit.DAYS).plus(Duration.ofDays(1)))
                .<Period>map(end -> new Dates(end.minus(Duration.ofDays(USUAL_DAYS)), end))
                .orElse(new Builds(0, Math.max(1, Math.min(mainBuilds, USUAL_BUILDS))));
    }

    /** Of two that end with the latest builds of different jobs, the one that is about today. */
    static Period later(Period one, Period other) {
        return other instanceof Dates dates && !(one instanceof Dates own && own.to.isAfter(dates.to)) ? other : one;
    }

    boolean contains(BuildTime build);

    /** The one of the same length that ends where this starts. */
    Period before();

    /** From one instant up to, but not with, another. */
    record Dates(Instant from, Instant to) implements Period {
        public Dates {
            if (!from.isBefore(to)) {
                throw new IllegalArgumentException("a period must start before it ends");
            }
        }

        public Duration length() {
            return Duration.between(from, to);
        }

        @Override
        public boolean contains(BuildTime build) {
            return build.time()
                    .filter(time -> !time.isBefore(from) && time.isBefore(to))
                    .isPresent();
        }

        @Override
        public Dates before() {
            return new Dates(from.minus(length()), from);
        }
    }

    /** So many builds of the main branch, before so many of its latest, with the side branches among them. */
    record Builds(int skipped, int count) implements Period {
        @Override
        public boolean contains(BuildTime build) {
            return build.buildsAgo() >= skipped && build.buildsAgo() < skipped + count;
        }

        @Override
        public Builds before() {
            return new Builds(skipped + count, count);
        }
    }
}
