package io.fixdetect.cli.common;

import io.fixdetect.model.Settings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How sure a verdict must be. */
public final class ConfidenceOption {
    @Option(
            names = "--confidence",
            paramLabel = "P",
            description = "How sure a verdict must be (default: 0.95, or the store's).")
    private @Nullable Double confidence;

    public double orThatOf(Settings settings) {
        Double given = confidence;
        return given == null
                ? settings.confidence()
                : UsageException.check(() -> settings.withConfidence(given).confidence());
    }
}
