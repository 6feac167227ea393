package io.fixdetect.issue;

import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The latest failures of a few of a symptom's tests, so that each side of a split is likely to have one of its own. */
public final class SampleFailures {
    private static final int MOST_TESTS = 6;
    private static final int LONGEST_TEXT = 6000;

    public record Sample(TestId test, Failure failure) {}

    /** Latest first. */
    private final List<Sample> samples = new ArrayList<>();

    void add(List<Occurrence> occurrences) {
        for (int i = Math.min(occurrences.size(), MOST_TESTS / 2) - 1; i >= 0; i--) {
            TestId test = occurrences.get(i).where().test();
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

    public Sample latest() {
        return samples.get(0);
    }

    /** Those of some tests, or else the latest, which has the same symptom. */
    SampleFailures of(Predicate<TestId> tests) {
        SampleFailures some = new SampleFailures();
        samples.stream().filter(sample -> tests.test(sample.test)).forEach(some.samples::add);
        if (some.samples.isEmpty()) {
            some.samples.add(latest());
        }
        return some;
    }

    /** These, and then those of another symptom for the tests that these lack. */
    SampleFailures and(SampleFailures older) {
        SampleFailures both = new SampleFailures();
        Set<TestId> tests = new HashSet<>();
        Stream.concat(samples.stream(), older.samples.stream())
                .filter(sample -> tests.add(sample.test))
                .limit(MOST_TESTS)
                .forEach(both.samples::add);
        return both;
    }
}
