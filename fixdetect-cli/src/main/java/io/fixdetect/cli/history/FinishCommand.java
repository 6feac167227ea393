package io.fixdetect.cli.history;

import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.StoreOption;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.model.Transition;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.json.ReviewJson;
import io.fixdetect.view.text.PlainText;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "finish",
        description = "Ends a build that has lost a shard.",
        footer = "  fixdetect finish --store ci.db --build 80")
public final class FinishCommand implements Callable<Integer> {

    @Mixin
    private StoreOption store;

    @Option(
            names = "--build",
            paramLabel = "ID",
            description = "The id that record was given (default: that of the CI run).")
    private @Nullable String id;

    @Mixin
    private Console console;

    @Override
    public Integer call() {
        String build = BuildIdOptions.idOf(
                id, store.ciRun(), id == null ? Math.max(1, store.ciRun().attempt()) : 1);
        List<Transition> changes = UsageException.check(() -> store.detector().finish(build));
        console.print(
                () -> PlainText.of(changes),
                () -> Json.document()
                        .put("build", build)
                        .putPOJO("changes", changes.stream().map(ReviewJson.StateChange::of)));
        return ExitStatus.DONE;
    }
}
