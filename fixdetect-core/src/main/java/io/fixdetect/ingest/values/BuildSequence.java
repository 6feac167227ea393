package io.fixdetect.ingest.values;

import io.fixdetect.model.Build;

/** Starts builds with a strictly increasing order: their own number where that fits, and else the next one. */
public final class BuildSequence {
    private long previous = -1;

    public Build.Builder next(String id) {
        long number = BuildNames.number(id).orElse(-1);
        previous = number > previous ? number : Math.max(1, previous + 1);
        return Build.builder(id.isBlank() ? "build " + previous : id, previous);
    }
}
