package io.fixdetect.cli;

import io.fixdetect.model.Settings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a history is judged. */
final class SettingsOptions {
    @Option(
            names = "--confidence",
            paramLabel = "P",
            description = "The probability at which a fix counts as confirmed (default: 0.95).")
    private @Nullable Double confidence;

    @Option(
            names = "--main-branch",
            paramLabel = "NAME",
            description = "The branch whose builds open and confirm issues (default: main, master or trunk).")
    private @Nullable String mainBranch;

    boolean anyGiven() {
        return confidence != null || mainBranch != null;
    }

    /** Changes those of the settings that were given. */
    Settings applyTo(Settings settings) {
        Settings named = mainBranch == null ? settings : settings.withMainBranch(mainBranch);
        return UsageException.check(() -> confidence == null ? named : named.withConfidence(confidence));
    }
}
