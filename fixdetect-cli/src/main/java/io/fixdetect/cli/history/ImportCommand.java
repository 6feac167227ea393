package io.fixdetect.cli.history;

import io.fixdetect.StoredDetector;
import io.fixdetect.StoredJobs;
import io.fixdetect.cli.common.AtomicFile;
import io.fixdetect.cli.common.BranchCheck;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.Environment;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.StoreLocation;
import io.fixdetect.cli.common.StoreOption;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.cli.git.MainCommits;
import io.fixdetect.model.Settings;
import io.fixdetect.service.Import;
import io.fixdetect.service.Queries;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.text.Words;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "import",
        description = {
            "Adds a whole history to a store, or copies another store.",
            "It adds all of the builds or none, and announces no changes."
        },
        footer = {
            "  fixdetect import --store ci.db examples/history",
            "  fixdetect import --store 'jdbc:postgresql://db/ci?user=ci' --job test ci.db"
        })
public final class ImportCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private StoreOption store;

    @Mixin
    private HistoryOptions history;

    @Option(names = "--replace", description = "Overwrites builds that are already recorded with other results.")
    private boolean replace;

    @Mixin
    private OwnersOptions codeOwners;

    @Mixin
    private Console console;

    @Override
    public Integer call() throws IOException {
        Optional<StoreLocation> other = history.store(Environment.of(spec));
        boolean named = codeOwners.read(console);
        if (other.isPresent()) {
            if (named) {
                throw new UsageException("a store is copied as it is, so --codeowners cannot be used");
            }
            if (store.file().isPresent()
                    && other.get().file().isPresent()
                    && AtomicFile.isSame(store.file().get(), other.get().file().get())) {
                throw new UsageException(store.file().get() + ": a store cannot be copied into itself");
            }
            copy(other.get().open().jobs());
            return ExitStatus.DONE;
        }
        StoredDetector detector = store.toAddTo(false, history::repositoryName);
        MainCommits main = detector.exists()
                ? new MainCommits(detector.query(Queries::ancestry))
                : new MainCommits(Settings.DEFAULT);
        Import.Summary done = UsageException.check(() -> detector.importFrom(history.source(main, console), replace));
        if (named) {
            codeOwners.among(history::knownFiles).ifPresent(detector::useOwners);
        } else {
            history.latestOfMain()
                    .ifPresent(
                            build -> build.owners(console).ifPresent(owners -> detector.useOwners(owners, build.id())));
        }
        if (!done.sameSettings()) {
            console.warn("the store keeps its own settings, which differ from those in " + history.path()
                    + "; 'fixdetect config' changes them");
        }
        BranchCheck.warn(detector, detector.settings(), console);
        console.print(
                () -> "Imported " + Words.count(done.builds(), "build")
                        + (done.known() == 0 ? "" : ", of which the store already had " + Words.number(done.known()))
                        + (done.decisions() == 0 ? "" : ", and " + Words.count(done.decisions(), "decision"))
                        + ".\n",
                () -> Json.document()
                        .put("imported", done.builds())
                        .put("alreadyRecorded", done.known())
                        .put("decisions", done.decisions()));
        return ExitStatus.DONE;
    }

    /** The options choose among several jobs, and give a single one its new name. */
    private void copy(StoredJobs all) {
        if (replace) {
            throw new UsageException(
                    "--replace cannot be used with a store, since a job that has builds is never overwritten");
        }
        StoredJobs chosen =
                all.only(job -> all.names().size() == 1 || store.named(job).equals(job));
        int builds = UsageException.check(() -> chosen.copyTo(store.location().open(), store::named));
        console.print(
                () -> "Copied " + Words.count(chosen.names().size(), "job") + " with " + Words.count(builds, "build")
                        + ".\n",
                () -> Json.document()
                        .put("imported", builds)
                        .putPOJO(
                                "jobs",
                                chosen.names().stream().map(store::named).map(Json::job)));
    }
}
