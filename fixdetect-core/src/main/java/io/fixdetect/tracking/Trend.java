package io.fixdetect.tracking;

import io.fixdetect.changepoint.Location;
import io.fixdetect.changepoint.RateShift;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The latest confirmed step in the rate of an issue that goes on failing. */
final class Trend {
    /** Only so many of the latest failures are searched, which bounds the work. An older step is the normal rate. */
    private static final int WINDOW = 256;

    /** A confirmed step stands while it is likelier than not, so that the state does not flutter. */
    private static final double STANDS = 0.5;

    private static final int LEAST_FAILURES_SINCE_REOPENING = 4;

    private @Nullable RateShift step;

    /** The run of the failure that last reopened the issue, or 0. */
    private int reopenedAt;

    Optional<RateShift> step() {
        return Optional.ofNullable(step);
    }

    boolean isDown() {
        return step != null && !step.upward();
    }

    boolean wasReopened() {
        return reopenedAt > 0;
    }

    /** The first run at the rate of the last failure. */
    int start() {
        return Math.max(reopenedAt, step == null ? 0 : step.location().likeliest());
    }

    void afterFailure(RunLog log, boolean reopens, double confidence) {
        reopenedAt = reopens ? log.lastFailure() : reopenedAt;
        int[] failures = log.latestFailures(WINDOW);
        int start = failures.length == log.failures() ? log.firstRun() : failures[0];
        Optional<RateShift> found = RateShift.latest(failures, start, confidence, confidence);
        RateShift previous = step;
        if (previous != null && found.filter(next -> isNoOlder(next, previous)).isEmpty()) {
            Optional<RateShift> confirmed = found;
            found = RateShift.latest(failures, start, STANDS, confidence)
                    .filter(next -> next.upward() == previous.upward() && isNoOlder(next, previous))
                    .or(() -> confirmed);
        }
        step = found.filter(next -> describesThePresent(next, log)).orElse(null);
    }

    private static boolean isNoOlder(RateShift next, RateShift previous) {
        return next.location().last() >= previous.location().first();
    }

    /** The silence of a fix is a drop too, and what came before it is over: neither says how it fails now. */
    private boolean describesThePresent(RateShift next, RunLog log) {
        if (!wasReopened() || next.location().last() >= reopenedAt) {
            return true;
        }
        double before = log.between(next.start(), next.location().likeliest()).rate();
        var since = log.between(reopenedAt, log.runs());
        return !next.upward() && since.failed() >= LEAST_FAILURES_SINCE_REOPENING && since.rate() <= before / 2;
    }

    void writeTo(DataOutput out) throws IOException {
        out.writeInt(reopenedAt);
        out.writeBoolean(step != null);
        if (step != null) {
            Location at = step.location();
            Wire.writeInts(out, step.start(), at.first(), at.likeliest(), at.last());
            out.writeBoolean(step.upward());
            out.writeDouble(step.probability());
        }
    }

    void restore(DataInput in) throws IOException {
        reopenedAt = in.readInt();
        if (in.readBoolean()) {
            step = new RateShift(
                    in.readInt(),
                    new Location(in.readInt(), in.readInt(), in.readInt()),
                    in.readBoolean(),
                    in.readDouble());
        }
    }
}
