package io.fixdetect.issue;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.changepoint.fix.Retries;
import io.fixdetect.history.MainBuilds;
import io.fixdetect.history.Wire;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/** The few builds in which a change touched an issue or its test was retried, kept to weigh its runs again. */
public final class CuesAndRetries {
    private final Map<Integer, Cue> cues = new TreeMap<>();
    private final Map<Integer, Retries> retries = new TreeMap<>();

    public void note(int build, Cue cue) {
        if (cue.touchesIssue()) {
            cues.merge(build, cue, Cue::and);
        }
    }

    public void note(int build, Retries after) {
        if (!after.equals(Retries.NONE)) {
            retries.merge(build, after, Retries::milder);
        }
    }

    public void addAll(CuesAndRetries other) {
        other.cues.forEach(this::note);
        other.retries.forEach(this::note);
    }

    public Cue cueIn(int build, MainBuilds builds) {
        return cues.getOrDefault(build, builds.background(build));
    }

    public Retries retriesIn(int build) {
        return retries.getOrDefault(build, Retries.NONE);
    }

    void writeTo(DataOutput out) throws IOException {
        Wire.writeAll(
                out,
                cues.entrySet(),
                cue -> Wire.writeInts(out, cue.getKey(), cue.getValue().ordinal()));
        Wire.writeAll(out, retries.entrySet(), entry -> {
            Wire.writeInts(out, entry.getKey(), entry.getValue().failed());
            out.writeBoolean(entry.getValue().passed());
        });
    }

    static CuesAndRetries readFrom(DataInput in) throws IOException {
        CuesAndRetries read = new CuesAndRetries();
        for (int left = in.readInt(); left > 0; left--) {
            read.note(in.readInt(), Wire.readEnum(in, Cue.class));
        }
        for (int left = in.readInt(); left > 0; left--) {
            read.note(in.readInt(), new Retries(in.readInt(), in.readBoolean()));
        }
        return read;
    }
}
