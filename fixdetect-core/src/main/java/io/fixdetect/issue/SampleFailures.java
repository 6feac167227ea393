package io.fixdetect.issue;

import io.fixdetect.history.Wire;
import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The latest failures of a few of a symptom's tests, so that each side of a split is likely to have one of its own. */
public final class SampleFailures {
    private static final int MOST_TESTS = 6;
    private static final int LONGEST_TEXT = 6000;

    public record Sample(TestId test, Failure failure) {}

    /** Latest first. */
    private final List<Sample> samples = new ArrayList<>();

    void add(List<Occurrence> occurrences) {
        for (int i = Math.min(occurrences.size(), MOST_TESTS / 2) - 1; i >= 0; i--) {
            TestId test = occurrences.get(i).site().test();
            Failure failure = occurrences.get(i).failure();
            samples.removeIf(sample -> sample.test.equals(test));
            samples.add(
                    0,
                    new Sample(
                            test,
                            new Failure(failure.type(), shortened(failure.message()), shortened(failure.trace()))));
        }
        samples.subList(Math.min(MOST_TESTS, samples.size()), samples.size()).clear();
    }

    private static String shortened(String text) {
        if (text.codePointCount(0, text.length()) <= LONGEST_TEXT) {
            return text;
        }
        return text.substring(0, text.offsetByCodePoints(0, LONGEST_TEXT / 2))
                + "\n[...]\n"
                + text.substring(text.offsetByCodePoints(text.length(), -LONGEST_TEXT / 2));
    }

    Sample latest() {
        return samples.get(0);
    }

    /** Moves those of some tests out. A side that would have none keeps the latest, which has the same symptom. */
    SampleFailures remove(Set<TestId> tests) {
        Sample latest = latest();
        SampleFailures removed = new SampleFailures();
        samples.stream().filter(sample -> tests.contains(sample.test)).forEach(removed.samples::add);
        samples.removeAll(removed.samples);
        for (SampleFailures side : List.of(this, removed)) {
            if (side.samples.isEmpty()) {
                side.samples.add(latest);
            }
        }
        return removed;
    }

    void writeTo(DataOutput out) throws IOException {
        Wire.writeAll(
                out,
                samples,
                sample -> Wire.writeText(
                        out,
                        sample.test.value(),
                        sample.failure.type(),
                        sample.failure.message(),
                        sample.failure.trace()));
    }

    static SampleFailures readFrom(DataInput in) throws IOException {
        SampleFailures read = new SampleFailures();
        read.samples.addAll(Wire.readAll(
                in,
                () -> new Sample(
                        new TestId(Wire.readText(in)),
                        new Failure(Wire.readText(in), Wire.readText(in), Wire.readText(in)))));
        return read;
    }
}
