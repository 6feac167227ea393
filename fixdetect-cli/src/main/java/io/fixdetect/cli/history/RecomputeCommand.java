package io.fixdetect.cli.history;

import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.StoreOption;
import io.fixdetect.model.Analysis;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.text.Words;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "recompute",
        description = {"Works out all issues again from the builds and decisions.", "It announces no changes."},
        footer = "  fixdetect recompute --store ci.db")
public final class RecomputeCommand implements Callable<Integer> {
    @Mixin
    private StoreOption store;

    @Mixin
    private Console console;

    @Override
    public Integer call() {
        Analysis analysis = store.detector().recompute();
        int issues = analysis.issues().size();
        console.print(
                () -> "Recomputed " + Words.count(issues, "issue") + " from " + Words.count(analysis.builds(), "build")
                        + ".\n",
                () -> Json.document().put("builds", analysis.builds()).put("issues", issues));
        return ExitStatus.DONE;
    }
}
