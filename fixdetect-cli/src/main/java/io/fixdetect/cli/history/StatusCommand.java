package io.fixdetect.cli.history;

import io.fixdetect.StoredJobs;
import io.fixdetect.cli.common.BranchCheck;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.StoreOption;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.JobName;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "status",
        description = {
            "Lists a store's issues, the costliest first.",
            "Settings that are given here hold for this call only."
        },
        footer = "  fixdetect status --store ci.db --html report")
public final class StatusCommand implements Callable<Integer> {
    @Mixin
    private StoreOption store;

    @Mixin
    private SettingsOptions settings;

    @Mixin
    private AnalysisOutput output;

    @Mixin
    private OwnersOptions codeOwners;

    @Mixin
    private Console console;

    @Override
    public Integer call() throws IOException {
        StoredJobs jobs = store.jobs();
        Map<String, Integer> buildsByBranch = jobs.query(all -> jobs.names().stream()
                .flatMap(job -> all.of(job).buildsByBranch().entrySet().stream())
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, Integer::sum)));
        settings.requireMainBranchIn(buildsByBranch.keySet());
        codeOwners.read(console);
        Analysis analysis = codeOwners.applyTo(
                jobs.analysis(settings::applyTo),
                () -> jobs.query(all -> jobs.names().stream()
                        .flatMap(job -> all.of(job).knownFiles().stream())
                        .toList()),
                console);
        if (analysis.builds() == 0) {
            console.warn(jobs.storeName() + ": has no builds yet"
                    + (jobs.names().equals(List.of(JobName.UNNAMED)) ? "" : " in the jobs that are shown"));
        }
        if (analysis.jobs().isEmpty()) {
            BranchCheck.warn(buildsByBranch, analysis.settings(), console);
        }
        WaitingBuilds.note(jobs, console);
        output.show(analysis, Optional.empty(), store.file(), console);
        return ExitStatus.DONE;
    }
}
