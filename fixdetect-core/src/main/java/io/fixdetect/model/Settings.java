package io.fixdetect.model;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** How a history is judged. Start from {@link #DEFAULT}. */
public final class Settings {
    public static final Settings DEFAULT = new Settings(0.95, "", "ratio", OptionalDouble.empty());

    private final double confidence;
    private final String mainBranch;
    private final String measure;
    private final OptionalDouble bound;

    private Settings(double confidence, String mainBranch, String measure, OptionalDouble bound) {
        this.confidence = confidence;
        this.mainBranch = mainBranch;
        this.measure = measure;
        this.bound = bound;
    }

    /** The probability at which a fix or a step in rate counts as confirmed. */
    public double confidence() {
        return confidence;
    }

    /** The branch whose builds open and confirm issues. If absent, that is main, master or trunk. */
    public Optional<String> mainBranch() {
        return mainBranch.isEmpty() ? Optional.empty() : Optional.of(mainBranch);
    }

    /** The id of the {@code io.fixdetect.causal.Measure} that gives suspects and issues their degree. */
    public String measure() {
        return measure;
    }

    /** What all of a suspect's interval must exceed for it to be named as the cause. If absent, the measure's own. */
    public OptionalDouble bound() {
        return bound;
    }

    public Settings withConfidence(double newConfidence) {
        if (!(newConfidence >= 0.5 && newConfidence <= 0.9999)) {
            throw new IllegalArgumentException(
                    "confidence must be from 0.5 to 0.9999, such as 0.95, but is " + newConfidence);
        }
        return new Settings(newConfidence, mainBranch, measure, bound);
    }

    /** A blank name restores the default. */
    public Settings withMainBranch(String name) {
        return new Settings(confidence, name.strip(), measure, bound);
    }

    /** Also restores the measure's own bound, since each has its own scale. A detector refuses an unknown id. */
    public Settings withMeasure(String id) {
        return new Settings(confidence, mainBranch, id, OptionalDouble.empty());
    }

    public Settings withBound(double newBound) {
        if (!Double.isFinite(newBound)) {
            throw new IllegalArgumentException("a bound must be a finite number, but is " + newBound);
        }
        return new Settings(confidence, mainBranch, measure, OptionalDouble.of(newBound));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Settings that
                && Double.compare(confidence, that.confidence) == 0
                && mainBranch.equals(that.mainBranch)
                && measure.equals(that.measure)
                && bound.equals(that.bound);
    }

    @Override
    public int hashCode() {
        return Objects.hash(confidence, mainBranch, measure, bound);
    }

    @Override
    public String toString() {
        return "Settings[confidence=" + confidence + ", mainBranch=" + mainBranch + ", measure=" + measure + ", bound="
                + bound + "]";
    }
}
