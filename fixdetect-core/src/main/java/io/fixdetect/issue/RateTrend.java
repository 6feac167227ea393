package io.fixdetect.issue;

import static io.fixdetect.parameters.IssueParameters.LEAST_FAILURES_SINCE_REOPENING;
import static io.fixdetect.parameters.IssueParameters.STEP_STANDS;

import io.fixdetect.changepoint.fix.RateShift;
import io.fixdetect.model.Tally;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The latest confirmed step in the rate of an issue that goes on failing. Each step is searched for in the
 * runs since the one before, so that a rate that drops and rises again shows both.
 */
final class RateTrend {
    /** Only so many of the latest failures are searched, which bounds the work. An older step is the normal rate. */
    private static final int WINDOW = 256;

    private @Nullable RateShift step;

    /** The run of the failure that last reopened the issue, or 0. */
    private int reopenedAt;

    /** The first run of the silence before that. */
    private int quietFrom;

    /** The rates before this run are over and done with. */
    private int searchFrom = Integer.MIN_VALUE;

    Optional<RateShift> step() {
        return Optional.ofNullable(step);
    }

    boolean isDown() {
        return step != null && !step.upward();
    }

    boolean wasReopened() {
        return reopenedAt > 0;
    }

    /** The run of the failure with which it began or last came back. */
    int onset() {
        return reopenedAt;
    }

    /** Whether its rate is confirmed to have risen since then. */
    boolean roseSinceOnset() {
        return step != null && step.upward() && step.location().likeliest() > reopenedAt;
    }

    /** The first run at the rate of the last failure. */
    int start() {
        return Math.max(reopenedAt, step == null ? 0 : step.location().likeliest());
    }

    /** The latest rise, from nothing or from a lower rate, in the runs up to the given one. */
    RateStep rise(ExposureLog log, int end) {
        int floor = wasReopened() ? quietFrom : log.firstRun();
        if (step != null && step.upward()) {
            return RateStep.rise(
                    log,
                    Math.max(floor, step.start()),
                    Math.max(reopenedAt, step.location().likeliest()),
                    end);
        }
        boolean dropsLater = step != null && step.location().likeliest() > reopenedAt;
        return RateStep.rise(
                log,
                floor,
                reopenedAt,
                step != null && dropsLater ? step.location().likeliest() : end);
    }

    void afterFailure(ExposureLog log, boolean reopens, double confidence) {
        int[] failures = log.latestFailures(WINDOW);
        if (reopens) {
            searchFrom = start();
            reopenedAt = log.lastFailure();
            quietFrom = failures[failures.length - 2] + 1;
            step = null;
        }
        int earliest = failures.length == log.failures() ? log.firstRun() : failures[0];
        IntFunction<Optional<RateShift>> from = run -> RateShift.find(failures, Math.max(earliest, run), confidence);
        Predicate<RateShift> confirmed = found -> found.probability() >= confidence;

        RateShift previous = step;
        Optional<RateShift> next;
        if (previous != null) {
            next = from.apply(previous.location().likeliest())
                    .filter(confirmed)
                    .or(() -> from.apply(previous.start())
                            .filter(same -> same.upward() == previous.upward() && same.probability() >= STEP_STANDS));
        } else {
            next = from.apply(searchFrom).filter(confirmed);
        }
        step = next.filter(found -> describesThePresent(found, log))
                .or(() -> wasReopened()
                        ? from.apply(Math.max(quietFrom, searchFrom)).filter(confirmed)
                        : Optional.empty())
                .orElse(null);
        searchFrom = step == null ? searchFrom : step.start();
    }

    /** The silence of a fix is a drop too, and what came before it is over: neither says how it fails now. */
    private boolean describesThePresent(RateShift found, ExposureLog log) {
        if (!wasReopened() || found.start() >= quietFrom) {
            return true;
        }
        double before = log.between(found.start(), found.location().likeliest()).rate();
        Tally since = log.between(reopenedAt, log.runs());
        return !found.upward() && since.failed() >= LEAST_FAILURES_SINCE_REOPENING && since.rate() <= before / 2;
    }
}
