package io.fixdetect.cli.history;

import io.fixdetect.cli.common.BranchCheck;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.StoreOption;
import io.fixdetect.model.Analysis;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "status",
        description = "Shows the issues of a store, as analyze does. Settings given here hold for this call only.",
        footer = "  fixdetect status --store ci.db --html report")
public final class StatusCommand implements Callable<Integer> {
    @Mixin
    private StoreOption store;

    @Mixin
    private SettingsOptions settings;

    @Mixin
    private AnalysisOutput output;

    @Mixin
    private Console console;

    @Override
    public Integer call() throws IOException {
        Map<String, Integer> buildsByBranch = new HashMap<>();
        Analysis analysis = store.detector().query(history -> {
            buildsByBranch.putAll(history.buildsByBranch());
            settings.requireMainBranchIn(buildsByBranch.keySet());
            return history.analysis(settings::applyTo);
        });
        if (analysis.builds() == 0) {
            console.warn(store.file() + ": has no builds yet");
        }
        BranchCheck.warn(buildsByBranch, analysis.settings(), console);
        store.noteWaitingBuilds(console);
        output.show(analysis, Optional.empty(), store.file(), console);
        return ExitStatus.DONE;
    }
}
