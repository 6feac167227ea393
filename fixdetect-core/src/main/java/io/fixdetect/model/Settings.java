package io.fixdetect.model;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a history is judged. Start from {@link #DEFAULT}. */
public final class Settings {
    public static final Settings DEFAULT = new Settings(0.95, "");

    private final double confidence;
    private final String mainBranch;

    private Settings(double confidence, String mainBranch) {
        this.confidence = confidence;
        this.mainBranch = mainBranch;
    }

    /** The probability at which a fix or a step in rate counts as confirmed. */
    public double confidence() {
        return confidence;
    }

    /** The branch whose builds open and confirm issues. If absent, that is main, master or trunk. */
    public Optional<String> mainBranch() {
        return mainBranch.isEmpty() ? Optional.empty() : Optional.of(mainBranch);
    }

    public Settings withConfidence(double newConfidence) {
        if (!(newConfidence >= 0.5 && newConfidence <= 0.9999)) {
            throw new IllegalArgumentException(
                    "confidence must be from 0.5 to 0.9999, such as 0.95, but is " + newConfidence);
        }
        return new Settings(newConfidence, mainBranch);
    }

    /** A blank name restores the default. */
    public Settings withMainBranch(String name) {
        return new Settings(confidence, name.strip());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Settings that
                && Double.compare(confidence, that.confidence) == 0
                && mainBranch.equals(that.mainBranch);
    }

    @Override
    public int hashCode() {
        return Objects.hash(confidence, mainBranch);
    }

    @Override
    public String toString() {
        return "Settings[confidence=" + confidence + ", mainBranch=" + mainBranch + "]";
    }
}
