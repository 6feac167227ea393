package io.fixdetect.cli.evidence;

import io.fixdetect.StoredDetector;
import io.fixdetect.cli.common.BranchCheck;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.Progress;
import io.fixdetect.cli.common.StoreOption;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.history.BranchNames;
import io.fixdetect.ingest.History;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Build;
import io.fixdetect.timing.Slowdowns;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "slowdowns",
        description = "Lists the tests whose duration has stepped up, in a history or a store.",
        footer = "  fixdetect slowdowns --store ci.db --min-ratio 2")
public final class SlowdownsCommand implements Callable<Integer> {
    @Parameters(paramLabel = "PATH", arity = "0..1", description = "A history, as for analyze.")
    private @Nullable Path path;

    @Mixin
    private StoreOption store;

    @Option(names = "--branch", paramLabel = "NAME", description = "The branch to follow (default: the main one).")
    private @Nullable String branch;

    @Option(
            names = "--min-ratio",
            paramLabel = "X",
            description = "Lists only tests that became so many times slower (default: 1.25).")
    private double ratio = Slowdowns.USUAL_RATIO;

    @Option(
            names = "--min-seconds",
            paramLabel = "S",
            description = "Lists only tests that became so many seconds slower (default: 0.1).")
    private double seconds = Slowdowns.USUAL_INCREASE.toMillis() / 1000.0;

    @Option(names = "--top", paramLabel = "N", description = "How many slowdowns to show as text (default: 20).")
    private int top = 20;

    @Mixin
    private Console console;

    private final Set<String> built = new HashSet<>();

    @Override
    public Integer call() throws InputException {
        if (!(ratio >= 1 && seconds >= 0 && top >= 1)) {
            throw new UsageException("--min-ratio and --top must be at least 1, and --min-seconds at least 0");
        }
        Slowdowns slowdowns = read();
        if (slowdowns.tests() == 0) {
            throw new InputException(
                    path == null ? store.jobs().storeName() : path.toString(),
                    slowdowns.builds() == 0
                            ? "has no build of "
                                    + (branch == null ? "the main branch (see --branch)" : "branch " + branch) + "; "
                                    + BranchCheck.list(built)
                            : "has no duration of a passing test");
        }
        SlowdownsView view = new SlowdownsView(
                slowdowns.builds(),
                slowdowns.tests(),
                slowdowns.find(ratio, Duration.ofMillis(Math.round(1000 * seconds))));
        console.print(() -> view.text(top), view::json);
        return ExitStatus.DONE;
    }

    private Slowdowns read() throws InputException {
        Progress progress = new Progress(console::inform, System::nanoTime);
        if (path != null && !store.isGiven()) {
            Slowdowns slowdowns = following(Optional.empty());
            History.read(path, onBranch(slowdowns, Optional.empty()).andThen(progress::read), console::warn);
            return slowdowns;
        }
        if (store.isKnown() && path == null) {
            StoredDetector detector = store.detector();
            Optional<String> main = detector.settings().mainBranch();
            Slowdowns slowdowns = following(main);
            detector.export(onBranch(slowdowns, main).andThen(progress::read));
            return slowdowns;
        }
        throw new UsageException("give either a PATH or --store");
    }

    /** A build that names no branch is of the main one, and of no other. */
    private Consumer<Build> onBranch(Slowdowns slowdowns, Optional<String> mainBranch) {
        boolean main = branch == null || BranchNames.line(branch).equals(BranchNames.line(mainBranch.orElse("")));
        return build -> {
            built.add(build.branch().orElse(""));
            if (main || build.branch().isPresent()) {
                slowdowns.accept(build);
            }
        };
    }

    private Slowdowns following(Optional<String> mainBranch) {
        return Optional.ofNullable(branch)
                .or(() -> mainBranch)
                .map(Slowdowns::new)
                .orElseGet(Slowdowns::new);
    }
}
