package io.fixdetect.cli.history;

import io.fixdetect.StoredDetector;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.StoreOption;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.cli.git.MainCommits;
import io.fixdetect.ingest.BuildSource;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Settings;
import io.fixdetect.view.JsonWriter;
import io.fixdetect.view.Words;
import java.nio.file.Files;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "import",
        description = "Adds a whole history to a store: all of it, or nothing. Announces no changes.",
        footer = "  fixdetect import --store ci.db examples/history")
public final class ImportCommand implements Callable<Integer> {
    @Mixin
    private StoreOption store;

    @Mixin
    private HistoryOptions history;

    @Option(names = "--replace", description = "Overwrites builds that are already recorded with other results.")
    private boolean replace;

    @Mixin
    private Console console;

    @Override
    public Integer call() throws InputException {
        StoredDetector detector = store.detector();
        Set<String> recorded = Files.exists(store.file()) ? detector.buildIds() : Set.of();
        MainCommits main = Files.exists(store.file()) ? MainCommits.of(detector) : new MainCommits(Settings.DEFAULT);
        AtomicInteger known = new AtomicInteger();
        BuildSource source = into -> history.read(
                main, into.andThen(build -> known.addAndGet(recorded.contains(build.id()) ? 1 : 0)), console);
        int builds = UsageException.check(() -> replace ? detector.replaceFrom(source) : detector.importFrom(source));
        store.checkBranches(detector.settings(), console);
        console.print(
                () -> "Imported " + Words.count(builds, "build")
                        + (known.get() == 0 ? "" : ", of which the store already had " + Words.number(known.get()))
                        + ".\n",
                () -> JsonWriter.document(json -> json.put("imported", builds).put("alreadyRecorded", known.get())));
        return ExitStatus.DONE;
    }
}
