package io.fixdetect.cli.history;

import io.fixdetect.causal.Measure;
import io.fixdetect.cli.common.BranchCheck;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.model.Settings;
import java.util.Set;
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

    @Option(
            names = "--measure",
            paramLabel = "ID",
            description =
                    "How the link between a change and a failure is measured (default: ratio). 'fixdetect measures' lists the choices.")
    private @Nullable String measure;

    @Option(
            names = "--bound",
            paramLabel = "X",
            description =
                    "The value of that measure from which a change is named as the cause (default: the value for no effect).")
    private @Nullable Double bound;

    boolean anyGiven() {
        return confidence != null || mainBranch != null || measure != null || bound != null;
    }

    /** Refuses a main branch that was given and that no build is of, since it would hide every issue. */
    void requireMainBranchIn(Set<String> built) {
        if (mainBranch != null && !mainBranch.isBlank()) {
            BranchCheck.requireBuilt(mainBranch.strip(), built);
        }
    }

    /** Changes those of the settings that were given. */
    Settings applyTo(Settings settings) {
        return UsageException.check(() -> {
            Settings changed = mainBranch == null ? settings : settings.withMainBranch(mainBranch);
            changed = confidence == null ? changed : changed.withConfidence(confidence);
            changed = measure == null
                    ? changed
                    : changed.withMeasure(Measure.named(measure).id());
            return bound == null ? changed : changed.withBound(bound);
        });
    }
}
