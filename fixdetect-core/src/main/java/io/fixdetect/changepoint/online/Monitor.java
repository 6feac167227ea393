package io.fixdetect.changepoint.online;

import io.fixdetect.changepoint.Segmenter;
import io.fixdetect.changepoint.Series;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Function;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Watches a stream for changes of its level, up or down, in bounded memory. After an alarm it goes on from the new level.
 * One thread at a time may use it.
 *
 * <pre>{@code
 * Monitor monitor = Monitor.focus(Family.gaussian(2.5));
 * monitor.add(latency).ifPresent(alarm -> page(alarm.size()));
 * }</pre>
 */
public abstract sealed class Monitor permits Cusum, Focus, BayesianMonitor {
    private static final int FORMAT = 1;

    private static final double USUAL_SHIFT = 1;
    private static final double USUAL_CUSUM_THRESHOLD = 10;
    private static final double USUAL_FOCUS_THRESHOLD = 13;
    private static final double USUAL_RUN_LENGTH = 1000;
    private static final double USUAL_CONFIDENCE = 0.99;

    final Family family;

    /** How many values it has taken. */
    private long seen;

    /** Taken from every value before a subclass sees it. */
    private double origin;

    Monitor(Family family) {
        this.family = family;
    }

    /** With a shift of 1 and a threshold of 10. */
    public static Monitor cusum(Family family) {
        return cusum(family, USUAL_SHIFT, USUAL_CUSUM_THRESHOLD);
    }

    /**
     * The cheapest, and the quickest for a change of the size that it is told to expect.
     *
     * @param shift in standard deviations, or for zeros and ones in log odds
     * @param threshold a log-likelihood ratio. Each 1 more makes false alarms about e times rarer
     */
    public static Monitor cusum(Family family, double shift, double threshold) {
        return new Cusum(family, positive(shift, "the shift"), positive(threshold, "the threshold"));
    }

    /** With a threshold of 13. */
    public static Monitor focus(Family family) {
        return focus(family, USUAL_FOCUS_THRESHOLD);
    }

    /** Tests for a change of any size at every earlier index. The threshold is as for {@link #cusum}. */
    public static Monitor focus(Family family, double threshold) {
        return new Focus(family, positive(threshold, "the threshold"));
    }

    /** Expects a change every 1,000 values, and reports it at 99%. */
    public static Monitor bayesian(Family family) {
        return bayesian(family, USUAL_RUN_LENGTH, USUAL_CONFIDENCE);
    }

    /**
     * Reports a change once it is so probable.
     *
     * @param runLength how many values are expected between two changes
     */
    public static Monitor bayesian(Family family, double runLength, double confidence) {
        if (!(runLength > 1 && Double.isFinite(runLength))) {
            throw new IllegalArgumentException("the run length must be a number above 1, but is " + runLength);
        }
        if (!(confidence >= 0.5 && confidence < 1)) {
            throw new IllegalArgumentException("the confidence must be from 0.5 to under 1, but is " + confidence);
        }
        return new BayesianMonitor(family, runLength, confidence);
    }

    /** Runs a new monitor over each whole series: {@code Monitor.asSegmenter(series -> Monitor.focus(Family.of(series)))}. */
    public static Segmenter asSegmenter(Function<Series, Monitor> monitor) {
        return series -> MonitorSegmenter.of(series, monitor.apply(series));
    }

    private static double positive(double value, String name) {
        if (!(value > 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException(name + " must be a number above 0, but is " + value);
        }
        return value;
    }

    /** Takes the next value. One that the family cannot have, such as NaN, is refused and leaves no trace. */
    public final Optional<Alarm> add(double value) {
        family.check(value);
        if (seen == 0) {
            origin = family.originNear(value);
        }
        seen++;
        Detection found = observe(value - origin);
        if (found == null) {
            return Optional.empty();
        }
        Alarm alarm = new Alarm(
                seen - 1,
                seen - found.age(),
                seen - found.oldest(),
                seen - found.youngest(),
                origin + found.before(),
                origin + found.after(),
                found.evidence());
        double moved = family.originNear(found.after());
        origin += moved;
        restart(found.age(), moved == 0 ? found.sum() : 0);
        return Optional.of(alarm);
    }

    public final long seen() {
        return seen;
    }

    /**
     * A change, counted back from the latest value.
     *
     * @param age how many values have come since
     * @param sum of those
     */
    record Detection(long age, long oldest, long youngest, double before, double sum, double evidence) {
        double after() {
            return sum / age;
        }
    }

    abstract @Nullable Detection observe(double value);

    /** Forgets all but that so many values with this sum are at the new level. */
    abstract void restart(long count, double sum);

    /** The letter of its kind, its settings and its state. */
    abstract void save(DataOutput out) throws IOException;

    /** Saves the settings and the state, in a few kilobytes at most. */
    public final void writeTo(DataOutput out) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutput state = new DataOutputStream(bytes);
        state.writeDouble(family.saved());
        state.writeLong(seen);
        state.writeDouble(origin);
        save(state);
        out.writeByte(FORMAT);
        out.writeShort(bytes.size());
        out.write(bytes.toByteArray());
        out.writeInt(checksum(bytes.toByteArray()));
    }

    /** A monitor that goes on exactly as the saved one would have. */
    public static Monitor readFrom(DataInput in) throws IOException {
        try {
            int format = in.readUnsignedByte();
            if (format != FORMAT) {
                throw new IOException("this is no saved monitor, or one of a newer fixdetect (format " + format + ")");
            }
            byte[] state = new byte[in.readUnsignedShort()];
            in.readFully(state);
            if (in.readInt() != checksum(state)) {
                throw new IOException("the saved monitor is damaged: its checksum is wrong");
            }
            return restored(new DataInputStream(new ByteArrayInputStream(state)));
        } catch (EOFException e) {
            throw new IOException("the saved monitor is cut off", e);
        }
    }

    private static int checksum(byte[] state) {
        CRC32 crc = new CRC32();
        crc.update(state);
        return (int) crc.getValue();
    }

    private static Monitor restored(DataInput in) throws IOException {
        try {
            Family family = Family.restored(in.readDouble());
            long seen = in.readLong();
            double origin = in.readDouble();
            Monitor monitor =
                    switch (in.readByte()) {
                        case Cusum.KIND -> Cusum.restored(family, in);
                        case Focus.KIND -> Focus.restored(family, in);
                        case BayesianMonitor.KIND -> BayesianMonitor.restored(family, in);
                        default -> throw new IllegalArgumentException("its kind is unknown");
                    };
            monitor.seen = seen;
            monitor.origin = origin;
            return monitor;
        } catch (IllegalArgumentException e) {
            throw new IOException("the saved monitor is damaged: " + e.getMessage(), e);
        }
    }

    static int readSize(DataInput in, int most) throws IOException {
        int size = in.readInt();
        if (size < 0 || size > most) {
            throw new IllegalArgumentException("it has " + size + " candidates");
        }
        return size;
    }
}
