package io.fixdetect.cli.evidence;

import io.fixdetect.causal.Counting;
import io.fixdetect.cli.common.ConfidenceOption;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.Progress;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.experiment.Comparison;
import io.fixdetect.experiment.Comparison.Side;
import io.fixdetect.experiment.Crashes;
import io.fixdetect.history.BranchNames;
import io.fixdetect.ingest.BuildSource;
import io.fixdetect.ingest.CrashCsv;
import io.fixdetect.ingest.History;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Build;
import io.fixdetect.model.CrashPeriod;
import io.fixdetect.model.Report;
import io.fixdetect.model.Settings;
import io.fixdetect.view.text.GateResult;
import io.fixdetect.view.text.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = "Says which failures a canary, branch or version causes or cures.",
        footer = {
            "  fixdetect compare stable/ canary-eu/ canary-us/ --fail-on caused",
            "  fixdetect compare history.csv --only main,feature/pool",
            "  fixdetect compare crashes.csv --only 4.1,4.2"
        })
public final class CompareCommand implements Callable<Integer> {
    /** Two hard outcomes must differ in so many builds a side before even one issue can be decided. */
    private static final int FEWEST_BUILDS = 4;

    private enum Gate {
        CAUSED
    }

    @Parameters(
            arity = "1..*",
            paramLabel = "PATH",
            description =
                    "The control, and then each treatment to compare with it. Each is a history as for analyze, or a CSV of crashes.")
    private List<Path> paths = new ArrayList<>();

    @Option(
            names = "--only",
            split = ",",
            paramLabel = "NAME",
            description =
                    "Takes the control and the treatments from one PATH: these branches or variants of it, or these versions of its crashes.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--layout",
            paramLabel = "LAYOUT",
            description = "What the sub-folders of a PATH are: builds, parts of a single build, or auto (the default).")
    private History.Layout layout = History.Layout.AUTO;

    @Option(
            names = "--fail-on",
            paramLabel = "caused",
            description = "Exits with 1 if a treatment causes an issue, or shares no test with the control.")
    private List<Gate> gate = new ArrayList<>();

    @Mixin
    private ConfidenceOption confidence;

    @Mixin
    private Console console;

    private final SharedTests sharedTests = new SharedTests();

    @Override
    public Integer call() throws InputException {
        if (names.isEmpty() ? paths.size() < 2 : paths.size() > 1 || names.size() < 2) {
            throw new UsageException(
                    "name a control and at least one treatment: two paths, or one with --only CONTROL,TREATMENT");
        }
        requireDifferentSides();
        double level = confidence.orThatOf(Settings.DEFAULT);
        Comparison comparison =
                paths.stream().anyMatch(CrashCsv::holdsCrashes) ? compareCrashes(level) : compareBuilds(level);
        sharedTests.gaps().forEach(console::warn);
        ComparisonView view =
                new ComparisonView(comparison, gate.isEmpty() ? Optional.empty() : Optional.of(gateOn(comparison)));
        console.print(view::text, view::json);
        return ExitStatus.of(view.gate());
    }

    private void requireDifferentSides() {
        if (names.stream().map(BranchNames::plain).distinct().count() < names.size()) {
            throw new UsageException("--only names the same side twice: " + String.join(",", names));
        }
    }

    private GateResult gateOn(Comparison comparison) {
        List<String> reasons = new ArrayList<>(sharedTests.gaps());
        long caused = comparison.count(Comparison.Effect.CAUSED);
        if (caused > 0) {
            reasons.add(Words.count(caused, "issue") + " caused");
        }
        long undecided = comparison.issues().stream()
                .filter(CompareCommand::mayBeAHardBreak)
                .count();
        if (undecided > 0 && comparison.counting() == Counting.RUNS) {
            reasons.add("there are too few builds to clear " + Words.count(undecided, "issue")
                    + " that failed every run of a treatment and none of the control");
        }
        return new GateResult(reasons);
    }

    private static boolean mayBeAHardBreak(Comparison.Entry issue) {
        return issue.effect() == Comparison.Effect.UNDECIDED
                && issue.control().count() == 0
                && issue.control().exposure() > 0
                && issue.treatments().stream()
                        .map(Comparison.Contrast::rate)
                        .anyMatch(rate -> rate.count() > 0 && rate.count() >= rate.exposure());
    }

    private Comparison compareCrashes(double level) throws InputException {
        Comparison comparison = Comparison.ofCrashes(crashSides(), level);
        for (Side<Double> side : comparison.sides()) {
            if (side.data() == 0) {
                throw new UsageException(side.name() + " has no exposure, so there is nothing to compare");
            }
        }
        return comparison;
    }

    private List<Side<List<CrashPeriod>>> crashSides() throws InputException {
        List<Side<List<CrashPeriod>>> sides = new ArrayList<>();
        for (Path path : paths) {
            if (Files.exists(path) && !CrashCsv.holdsCrashes(path)) {
                throw new InputException(
                        path.toString(), "is no CSV of crashes, and test results cannot be compared with those");
            }
            sides.add(new Side<>(path.toString(), CrashCsv.read(path, console::warn)));
        }
        if (names.isEmpty()) {
            return sides;
        }
        Map<String, List<CrashPeriod>> versions =
                Crashes.byVersion(sides.remove(0).data());
        for (String name : names) {
            List<CrashPeriod> periods = versions.get(name);
            if (periods == null) {
                throw new InputException(paths.get(0).toString(), "has no version '" + name + "'");
            }
            sides.add(new Side<>(name, periods));
        }
        return sides;
    }

    private Comparison compareBuilds(double level) throws InputException {
        List<Side<BuildSource>> sides = names.isEmpty()
                ? paths.stream()
                        .map(path -> new Side<BuildSource>(path.toString(), builds -> read(path, builds)))
                        .toList()
                : names.stream()
                        .map(name -> new Side<BuildSource>(name, builds -> read(paths.get(0), only(name, builds))))
                        .toList();
        Comparison comparison =
                Comparison.ofBuilds(sides.stream().map(sharedTests::watch).toList(), level);
        for (Side<Double> side : comparison.sides()) {
            if (side.data() == 0) {
                throw new InputException(paths.get(0).toString(), "has no branch or variant '" + side.name() + "'");
            }
            if (side.data() < FEWEST_BUILDS) {
                console.warn(
                        side.name()
                                + " has too few builds to decide much; a build is one run, however many tests or retries it has");
            }
        }
        return comparison;
    }

    private void read(Path path, Consumer<Build> builds) throws InputException {
        Progress progress = new Progress(console::inform, System::nanoTime);
        History.read(path, layout, builds.andThen(progress::read), console::warn);
    }

    private Consumer<Build> only(String name, Consumer<Build> builds) {
        return build -> {
            var reports = build.reports().stream()
                    .filter(report -> report.variant().equals(name))
                    .toList();
            // A build that names no branch is of the main one, unless its variants are what is compared.
            String wanted = BranchNames.plain(name);
            if (build.branch()
                    .map(BranchNames::plain)
                    .map(wanted::equals)
                    .orElseGet(() -> BranchNames.isUsualMain(wanted)
                            && build.reports().stream().map(Report::variant).noneMatch(names::contains))) {
                builds.accept(build);
            } else if (!reports.isEmpty()) {
                builds.accept(build.toBuilder().reports(reports).build());
            }
        };
    }
}
