package io.fixdetect.cli.history;

import io.fixdetect.StoredDetector;
import io.fixdetect.cli.common.BranchCheck;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.Environment;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.ReportGlob;
import io.fixdetect.cli.common.StoreOption;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.cli.git.Repository;
import io.fixdetect.cli.notify.CommentOption;
import io.fixdetect.cli.rerun.GateReruns;
import io.fixdetect.history.BranchNames;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Reports;
import io.fixdetect.ingest.results.PollutionJson;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Gate;
import io.fixdetect.model.Results;
import io.fixdetect.model.Settings;
import io.fixdetect.model.StoreException;
import io.fixdetect.service.Queries;
import io.fixdetect.service.Recorder;
import io.fixdetect.view.json.ReviewJson;
import io.fixdetect.view.markdown.Markdown;
import io.fixdetect.view.text.PlainText;
import io.fixdetect.view.text.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "record",
        description = {
            "Adds one build to a store, and says whose each failure is.",
            "With --fail-on it is a gate, which lets known flakes pass and stops other failures."
        },
        customSynopsis = "fixdetect record [--store=STORE] [--build=ID] [OPTIONS] REPORTS... [-- COMMAND...]",
        footer = {
            "  fixdetect record --store ci.db --build 212 --repo . --fail-on new,reopened \\",
            "      target/surefire-reports -- sh -c 'mvn -q test -Dtest=\"$FIXDETECT_TESTS\"'"
        })
public final class RecordCommand implements Callable<Integer> {
    /** Builds that finish out of order are fewer places apart. */
    private static final int FAR_BACK = 10;

    @Parameters(
            paramLabel = "REPORTS",
            arity = "1..*",
            description =
                    "Test reports, folders or zips of them, or patterns such as '**/surefire-reports'. After --, you can give the command with which the gate reruns the tests in $FIXDETECT_TESTS.")
    private List<String> words;

    @Spec
    private CommandSpec spec;

    @Mixin
    private StoreOption store;

    @Mixin
    private BuildIdOptions ids;

    @Mixin
    private BuildOptions options;

    @Option(
            names = "--fail-on",
            split = ",",
            paramLabel = "KIND",
            description =
                    "Any of new, reopened and already-broken: exit with 1 for such failures, for missing tests or reports and for an outage. Known flakes pass.")
    private @Nullable Set<Gate.Condition> failOn;

    @Option(
            names = "--polluters",
            paramLabel = "JSON",
            description =
                    "What 'polluters confirm' found, to show as the cause of its victim's issue. May be repeated.")
    private List<Path> confirmations = new ArrayList<>();

    @Mixin
    private GateReruns reruns;

    @Mixin
    private CiOutput ciOutput;

    @Mixin
    private CommentOption comment;

    @Mixin
    private Console console;

    @Override
    public Integer call() throws IOException {
        Optional<Gate> gate = Optional.ofNullable(failOn).map(Gate::new);
        List<Decision.Polluted> pollutions = pollutions();
        ids.takeDefaults(store.ciRun(), store.location().file().isEmpty());
        ciOutput.check();
        StoredDetector detector =
                store.toAddTo(ids.isBuildOfCi(), () -> options.repo().flatMap(Repository::nameOf));
        ids.takeDefaults(detector);
        Build read;
        try {
            read = Reports.readBuild(ids.start(), reportPaths(), console::warn);
        } catch (InputException unusable) {
            if (gate.isEmpty()) {
                throw unusable;
            }
            // Recording nothing keeps whatever an earlier call recorded for this build.
            console.warn(unusable.getMessage() + "; nothing was recorded");
            Build empty = ids.start().build();
            return show(withoutResults(empty, detector), empty, gate);
        }
        BuildOptions.Completed known = options.complete(read, ids, detector, console);
        Build build = command().isEmpty()
                ? known.build()
                : reruns.settle(
                        known.placedIn(detector), reports(), command(), known.code(), detector.judge(), console);
        Recorder.Request request = new Recorder.Request(
                build,
                known.placesItself(),
                known.end(),
                pollutions,
                known.ofMain().flatMap(main -> main.owners(console)));
        return show(detector.withMutesOfOtherJobs(record(request, detector), build), build, gate);
    }

    /** A side branch that may only read is judged all the same. The main branch must not lose its history unnoticed. */
    private BuildReview record(Recorder.Request request, StoredDetector detector) {
        Optional<String> main = ids.defaultBranch();
        try {
            // The usual names need no setting, which would only outlast a change from one to another.
            if (main.filter(name -> !BranchNames.isUsualMain(BranchNames.plain(name)))
                            .isPresent()
                    && !detector.exists()) {
                detector.configure(settings -> settings.withMainBranch(main.get()), UnaryOperator.identity());
            }
            Recorder.Outcome recorded = UsageException.check(() -> detector.record(request));
            warnOf(recorded);
            return recorded.review();
        } catch (StoreException refusal) {
            if (!refusal.isReadOnly()) {
                throw refusal;
            }
            BuildReview review = detector.review(request, Settings.DEFAULT.withMainBranch(main.orElse("")));
            if (review.main()
                    && (main.isEmpty()
                            || review.branch().isEmpty()
                            || review.branch().equals(main.map(BranchNames::plain)))) {
                throw new UsageException(refusal.getMessage()
                        + "; a build of the main branch must be recorded, so it needs the right to write");
            }
            console.inform("the store may only be read from here, so this build was judged but not recorded");
            return review;
        }
    }

    private void warnOf(Recorder.Outcome recorded) {
        String build = "build " + recorded.review().build();
        if (recorded.hadOtherResults()) {
            console.warn(
                    build + " had other results, and this call judges only its own; give each set of reports its own"
                            + " --shard or --variant, and each retry of a job its own --build");
        }
        if (recorded.laterBuilds() >= FAR_BACK) {
            console.warn(build + " comes before " + Words.count(recorded.laterBuilds(), "recorded build")
                    + ", and is judged as of then; if it is the latest, give it a higher number or --order");
        }
        recorded.unseenVictims()
                .forEach(victim -> console.warn(
                        victim + " has not failed in that way on the main branch; its cause will show once it does"));
        BranchCheck.warn(recorded.buildsByBranch(), recorded.settings(), console);
    }

    private BuildReview withoutResults(Build build, StoredDetector detector) {
        Queries.Ancestry recorded =
                detector.exists() ? detector.query(Queries::ancestry) : Queries.Ancestry.none(Settings.DEFAULT);
        boolean main = recorded.mainBranch().isMain(build.branch().orElse(""), recorded.settings());
        return new BuildReview(
                build.id(),
                build.branch().map(BranchNames::plain),
                main,
                Results.NONE,
                false,
                false,
                List.of(),
                List.of(),
                List.of(),
                0,
                false,
                build.url());
    }

    /** With no report before it, -- only ends the options. */
    private List<String> reports() {
        List<String> arguments = spec.commandLine().getParseResult().originalArgs();
        int after = arguments.contains("--") ? arguments.size() - 1 - arguments.indexOf("--") : 0;
        return after < words.size() ? words.subList(0, words.size() - after) : words;
    }

    private List<String> command() {
        return words.subList(reports().size(), words.size());
    }

    private List<Path> reportPaths() throws IOException {
        List<Path> paths = new ArrayList<>();
        for (String argument : reports()) {
            paths.addAll(ReportGlob.expand(argument));
        }
        return paths;
    }

    private List<Decision.Polluted> pollutions() throws InputException {
        List<Decision.Polluted> found = new ArrayList<>();
        for (Path file : confirmations) {
            PollutionJson.read(file).ifPresentOrElse(found::add, () -> console.warn(file + ": names no polluter"));
        }
        return found;
    }

    private int show(BuildReview review, Build build, Optional<Gate> gate) throws IOException {
        console.print(
                () -> PlainText.of(review, gate),
                () -> ReviewJson.of(review, gate).toNode(),
                () -> Markdown.of(review, gate));
        ciOutput.write(
                review,
                gate,
                () -> new Annotations(review, build, gate, options.repo()),
                store.ci().isGitHub());
        comment.update(review, gate, ids.part(), store, Environment.of(spec), console);
        return gate.isEmpty() || gate.get().passes(review) ? ExitStatus.DONE : ExitStatus.GATE_FAILED;
    }
}
