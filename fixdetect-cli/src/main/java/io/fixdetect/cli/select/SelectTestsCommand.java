package io.fixdetect.cli.select;

import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.cli.git.Checkout;
import io.fixdetect.ingest.Changes;
import io.fixdetect.ingest.InputException;
import io.fixdetect.selection.Past;
import io.fixdetect.selection.Selection;
import io.fixdetect.selection.SelectionModel;
import io.fixdetect.selection.Selector;
import io.fixdetect.selection.code.Codebase;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "tests",
        description = {
            "Selects the tests for a change, and gives a reason for each.",
            "Without a usable model, it selects everything."
        },
        footer = {
            "  fixdetect select tests --store ci.db --model selection.model --repo . --base origin/main \\",
            "    --includes-file /tmp/selected.txt",
            "  mvn test -Dsurefire.includesFile=/tmp/selected.txt"
        })
final class SelectTestsCommand implements Callable<Integer> {
    @Option(
            names = "--model",
            required = true,
            paramLabel = "FILE",
            description = "The model that 'select train' has written.")
    private Path modelFile;

    @Option(
            names = "--base",
            paramLabel = "REV",
            description =
                    "Takes as the change everything in --repo, committed or not, since it parted from this revision.")
    private @Nullable String base;

    @Option(
            names = "--changed-files",
            paramLabel = "FILE",
            description =
                    "Reads the change from a file with one path on each line, as git diff --name-only prints them.")
    private @Nullable Path changedFiles;

    @Mixin
    private SelectionInputs inputs;

    @Mixin
    private BudgetOptions budget;

    @Mixin
    private ListingOptions listings;

    @Option(names = "--all", description = "Also shows the tests that are left out.")
    private boolean showsAll;

    @Mixin
    private Console console;

    @Override
    public Integer call() throws IOException {
        Optional<Past> past =
                inputs.past(console).filter(unused -> inputs.missingStore().isEmpty());
        inputs.requireApart(
                listings.files(),
                Stream.of(modelFile, changedFiles).filter(Objects::nonNull).toList());
        List<String> changed = changedFiles();
        if (changed.isEmpty()) {
            console.warn("the change has no files");
        }
        Selection selection;
        try (Selector selector = open(inputs.codebase(console))) {
            budget.share().ifPresent(share -> UsageException.check(() -> selector.withBudget(budget.cost(), share)));
            if (past.isPresent()) {
                selector.catchUp(past.get());
            }
            selection = selector.select(changed);
        }
        if (selection.everything().isPresent()) {
            console.warn("everything is selected: " + selection.everything().get());
        } else if (past.isEmpty()) {
            console.warn(
                    "without --store or RUNS, nothing is known of failures and issues since the model was trained");
        }
        selection.notes().forEach(console::inform);
        listings.write(selection, console);
        SelectionView view = new SelectionView(selection, changed, showsAll);
        console.print(view::text, view::json);
        return ExitStatus.DONE;
    }

    private Selector open(Codebase codebase) {
        Optional<String> noHistory = inputs.missingStore().map(store -> "there is no history yet in " + store);
        try {
            Selector selector = Selector.of(SelectionModel.read(modelFile), codebase);
            return noHistory.map(selector::withEverything).orElse(selector);
        } catch (InputException e) {
            return Selector.ofEverything(
                    noHistory.orElse("there is no usable model (" + e.getMessage() + ")"), codebase);
        }
    }

    private List<String> changedFiles() throws IOException {
        if (changedFiles != null && base == null) {
            return Changes.readPaths(changedFiles);
        }
        Optional<Checkout> checkout = inputs.checkout();
        if (base == null || changedFiles != null || checkout.isEmpty()) {
            throw new UsageException("name the change: either with --repo and --base, or with --changed-files");
        }
        // This command's own files are no part of the change.
        List<String> own = new ArrayList<>();
        for (Path file : Stream.of(inputs.files(), listings.files(), List.of(modelFile))
                .flatMap(List::stream)
                .toList()) {
            if (Files.exists(file)
                    && file.toRealPath().startsWith(checkout.get().top())) {
                own.add(checkout.get()
                        .top()
                        .relativize(file.toRealPath())
                        .toString()
                        .replace(File.separatorChar, '/'));
            }
        }
        return checkout.get().changesSince(base).stream()
                .filter(path -> !own.contains(path))
                .toList();
    }
}
