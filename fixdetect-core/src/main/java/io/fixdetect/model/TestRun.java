package io.fixdetect.model;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One test in one build and variant. Retries are further attempts of the same run.
 *
 * @param attempts in the order in which they ran; at least one
 * @param duration of all attempts together, where known
 */
public record TestRun(TestId test, List<Attempt> attempts, Optional<Duration> duration) {
    public TestRun {
        requireNonNull(test, "test");
        attempts = List.copyOf(attempts);
        if (attempts.isEmpty()) {
            throw new IllegalArgumentException("the run of " + test + " needs at least one attempt");
        }
        if (duration.isPresent() && duration.get().isNegative()) {
            throw new IllegalArgumentException("the run of " + test + " has a negative duration");
        }
    }

    /** A run of unknown duration. */
    public static TestRun of(String test, Attempt... attempts) {
        return new TestRun(new TestId(test), List.of(attempts), Optional.empty());
    }

    /** The last attempt that was not skipped decides; a pass after a failure is {@link Result#FLAKY}. */
    public Result result() {
        Result result = Result.SKIPPED;
        for (Attempt attempt : attempts) {
            if (attempt.outcome().isFailure()) {
                result = Result.FAILED;
            } else if (attempt.outcome() == Outcome.PASS) {
                result = result == Result.SKIPPED || result == Result.PASSED ? Result.PASSED : Result.FLAKY;
            }
        }
        return result;
    }

    /** Its different failures. A retry that says nothing of its own is taken to have failed as the others did. */
    public List<Failure> failures() {
        List<Failure> failures = attempts.stream()
                .filter(attempt -> attempt.outcome().isFailure())
                .map(Attempt::failure)
                .distinct()
                .toList();
        return failures.size() > 1
                ? failures.stream()
                        .filter(failure -> !failure.equals(Failure.UNKNOWN))
                        .toList()
                : failures;
    }

    /**
     * Joins two runs of one test whose order is not known, such as those of two report files. Neither is taken for a
     * retry of the other: the worse one goes last, so that it decides the result.
     */
    public TestRun alongside(TestRun other) {
        if (!test.equals(other.test)) {
            throw new IllegalArgumentException("cannot join runs of different tests: " + test + " and " + other.test);
        }
        boolean otherIsWorse = severity(other.result()) >= severity(result());
        List<Attempt> joined = new ArrayList<>(otherIsWorse ? attempts : other.attempts);
        joined.addAll(otherIsWorse ? other.attempts : attempts);
        Optional<Duration> total = duration.map(own -> own.plus(other.duration.orElse(Duration.ZERO)))
                .or(other::duration);
        return new TestRun(test, joined, total);
    }

    private static int severity(Result result) {
        return switch (result) {
            case SKIPPED -> 0;
            case PASSED -> 1;
            case FLAKY -> 2;
            case FAILED -> 3;
        };
    }
}
