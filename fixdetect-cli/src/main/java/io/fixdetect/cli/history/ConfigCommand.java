package io.fixdetect.cli.history;

import io.fixdetect.StoredDetector;
import io.fixdetect.causal.Measure;
import io.fixdetect.cli.common.BranchCheck;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.StoreOption;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.model.Retention;
import io.fixdetect.model.Settings;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.text.Printable;
import io.fixdetect.view.text.Words;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "config",
        description = {"Shows or changes a job's settings.", "After a change, all of its issues are worked out again."},
        footer = "  fixdetect config --store ci.db --confidence 0.99 --keep-builds 2000")
public final class ConfigCommand implements Callable<Integer> {
    private static final String ALL = "all";

    @Mixin
    private StoreOption store;

    @Mixin
    private SettingsOptions settings;

    @Option(
            names = "--keep-builds",
            paramLabel = "N",
            description =
                    "Thins out all but the latest N builds, for good; issues keep their statistics (default: all).")
    private @Nullable String keepBuilds;

    @Option(
            names = "--keep-durations",
            paramLabel = "N",
            description = "Keeps tests' durations for the latest N builds, or all (default: 200).")
    private @Nullable String keepDurations;

    @Mixin
    private Console console;

    @Override
    public Integer call() {
        boolean changes = settings.anyGiven() || keepBuilds != null || keepDurations != null;
        StoredDetector detector = changes ? store.toAddTo(false, Optional::empty) : store.detector();
        if (changes) {
            if (!detector.exists() && !detector.jobs().names().isEmpty()) {
                console.inform("the store has no job of this name yet, so these are the settings of a new one");
            }
            UsageException.check(() -> detector.configure(
                    settings::applyTo,
                    kept -> new Retention(parse(keepBuilds, kept.builds()), parse(keepDurations, kept.durations()))));
        }
        Settings now = detector.settings();
        BranchCheck.warn(detector, now, console);
        Retention retention = detector.retention();
        console.print(
                () -> "confidence      " + now.confidence()
                        + "\nmain-branch     " + Printable.line(now.mainBranch().orElse("main, master or trunk"))
                        + "\nmeasure         " + now.measure()
                        + "\nbound           " + Words.decimal(Measure.boundOf(now))
                        + "\nkeep-builds     " + show(retention.builds())
                        + "\nkeep-durations  " + show(retention.durations()) + "\n",
                () -> Json.document()
                        .put("confidence", Json.share(now.confidence()))
                        .putPOJO("mainBranch", now.mainBranch())
                        .put("measure", now.measure())
                        .put("bound", Json.number(Measure.boundOf(now)))
                        .put("keepBuilds", limit(retention.builds()))
                        .put("keepDurations", limit(retention.durations())));
        return ExitStatus.DONE;
    }

    private static int parse(@Nullable String count, int unchanged) {
        if (count == null) {
            return unchanged;
        }
        if (!count.matches("\\d{1,9}|" + ALL)) {
            throw new UsageException("'" + count + "' is neither a number of builds nor '" + ALL + "'");
        }
        return count.equals(ALL) ? Retention.ALL : Integer.parseInt(count);
    }

    private static String show(int count) {
        return count == Retention.ALL ? ALL : Integer.toString(count);
    }

    private static @Nullable Integer limit(int count) {
        return count == Retention.ALL ? null : count;
    }
}
