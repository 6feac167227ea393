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
 * @param project the browser, flavour or environment that the report itself names, or the empty string. It is a variant
 *     within that of the report
 * @param repeated whether this is an earlier build's result again, as from a build cache. The gate judges it, but it is
 *     no new evidence about any issue
 */
public record TestRun(
        TestId test, List<Attempt> attempts, Optional<Duration> duration, String project, boolean repeated) {
    public TestRun {
        requireNonNull(test, "test");
        requireNonNull(project, "project");
        attempts = List.copyOf(attempts);
        if (attempts.isEmpty()) {
            throw new IllegalArgumentException("the run of " + test + " needs at least one attempt");
        }
        if (duration.isPresent() && duration.get().isNegative()) {
            throw new IllegalArgumentException("the run of " + test + " has a negative duration");
        }
    }

    /**
     * What tells a run from the others of its report.
     *
     * @hidden
     */
    @Internal
    public record Key(TestId test, String project) {}

    /** A new run, in no project. */
    public TestRun(TestId test, List<Attempt> attempts, Optional<Duration> duration) {
        this(test, attempts, duration, "", false);
    }

    /** A run of unknown duration. */
    public static TestRun of(String test, Attempt... attempts) {
        return new TestRun(new TestId(test), List.of(attempts), Optional.empty());
    }

    /**
     * The same run under another id.
     *
     * @hidden
     */
    @Internal
    public TestRun withTest(TestId newTest) {
        return new TestRun(newTest, attempts, duration, project, repeated);
    }

    /**
     * The same run with other attempts.
     *
     * @hidden
     */
    @Internal
    public TestRun withAttempts(List<Attempt> newAttempts) {
        return new TestRun(test, newAttempts, duration, project, repeated);
    }

    /**
     * The test and its project.
     *
     * @hidden
     */
    @Internal
    public Key key() {
        return new Key(test, project);
    }

    public TestRun withProject(String newProject) {
        return new TestRun(test, attempts, duration, newProject, repeated);
    }

    public TestRun withRepeated(boolean isRepeated) {
        return new TestRun(test, attempts, duration, project, isRepeated);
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
     * retry of the other: the worse one goes last, so that it decides the result. A repeated run gives way to a new one
     * that was not skipped.
     */
    public TestRun alongside(TestRun other) {
        if (!test.equals(other.test)) {
            throw new IllegalArgumentException("cannot join runs of different tests: " + test + " and " + other.test);
        }
        TestRun fresh = repeated ? other : this;
        if (repeated != other.repeated && fresh.result() != Result.SKIPPED) {
            return fresh;
        }
        boolean otherIsWorse = severity(other.result()) >= severity(result());
        List<Attempt> joined = new ArrayList<>(otherIsWorse ? attempts : other.attempts);
        joined.addAll(otherIsWorse ? other.attempts : attempts);
        Optional<Duration> total = duration.map(own -> own.plus(other.duration.orElse(Duration.ZERO)))
                .or(other::duration);
        return new TestRun(test, joined, total, project, repeated || other.repeated);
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
