package io.fixdetect.model;

import java.time.Duration;
import java.util.Comparator;

/**
 * What failures have cost.
 *
 * @param redBuilds the builds, of any branch, in which a test failed and passed no retry
 * @param retries the attempts after the first
 * @param retryTime an estimate, since reports give only the time of all attempts together; nothing for tests without one
 */
public record Cost(int redBuilds, int retries, Duration retryTime) implements Comparable<Cost> {
    public static final Cost NONE = new Cost(0, 0, Duration.ZERO);
    public static final Cost RED_BUILD = new Cost(1, 0, Duration.ZERO);

    private static final Comparator<Cost> ORDER = Comparator.comparingInt(Cost::redBuilds)
            .thenComparingInt(Cost::retries)
            .thenComparing(Cost::retryTime);

    /** Of a run with a failed attempt. */
    public static Cost of(TestRun run) {
        int attempts = (int) run.attempts().stream()
                .filter(attempt -> attempt.outcome() != Outcome.SKIP)
                .count();
        return attempts == 1
                ? RED_BUILD
                : new Cost(
                        run.result() == Result.FAILED ? 1 : 0,
                        attempts - 1,
                        Duration.ofMillis(run.duration().orElse(Duration.ZERO).toMillis() / attempts * (attempts - 1)));
    }

    /** Together with the cost of other builds. */
    public Cost plus(Cost other) {
        return new Cost(redBuilds + other.redBuilds, retries + other.retries, retryTime.plus(other.retryTime));
    }

    /** Together with the cost of other failures in the same build, which can turn red only once. */
    public Cost inSameBuild(Cost other) {
        return plus(other).withRedBuilds(Math.max(redBuilds, other.redBuilds));
    }

    public Cost withRedBuilds(int count) {
        return new Cost(count, retries, retryTime);
    }

    public Cost times(double factor) {
        return new Cost(
                (int) Math.round(redBuilds * factor),
                (int) Math.round(retries * factor),
                Duration.ofMillis(Math.round(retryTime.toMillis() * factor)));
    }

    /** A red build weighs more than any number of retries. */
    @Override
    public int compareTo(Cost other) {
        return ORDER.compare(this, other);
    }
}
