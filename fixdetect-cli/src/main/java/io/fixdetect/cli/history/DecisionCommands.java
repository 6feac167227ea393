package io.fixdetect.cli.history;

import io.fixdetect.StoredJobs;
import io.fixdetect.cli.ci.CiVariables;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.Environment;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.StoreOption;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.cli.git.Repository;
import io.fixdetect.model.Decision;
import io.fixdetect.model.JobName;
import io.fixdetect.model.Logged;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestId;
import io.fixdetect.service.Queries;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.json.LogJson;
import io.fixdetect.view.text.LogText;
import io.fixdetect.view.text.Printable;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tools.jackson.databind.node.ObjectNode;

/** One command for each kind of {@link Decision}, and one to take a decision back. */
public final class DecisionCommands {
    private DecisionCommands() {}

    abstract static class Decide implements Callable<Integer> {
        @Mixin
        private StoreOption store;

        @Mixin
        private Console console;

        abstract Decision decision();

        void completeIds(StoredJobs jobs) {}

        static boolean inAnyJob(StoredJobs jobs, Predicate<Queries> question) {
            return jobs.query(all -> jobs.names().stream().map(all::of).anyMatch(question));
        }

        /** For what a person may have mistyped, and a program that finds it out may store unchecked. */
        void check(StoredJobs jobs, Console console) {}

        @Override
        public Integer call() {
            StoredJobs jobs = store.jobs();
            completeIds(jobs);
            Decision decision = UsageException.check(this::decision);
            check(jobs, console);
            Map<JobName, Logged<Decision>> stored = UsageException.check(() -> jobs.decide(decision));
            boolean several = jobs.names().size() > 1;
            console.print(
                    () -> stored.entrySet().stream()
                            .map(each -> "Decision " + each.getValue().number()
                                    + (several
                                            ? Printable.line(
                                                    " of job " + each.getKey().label())
                                            : "") + ": "
                                    + LogText.of(each.getValue().value()) + "\n")
                            .collect(Collectors.joining()),
                    () -> {
                        ObjectNode json = Json.document()
                                .setAll(LogJson.decision(
                                        stored.values().iterator().next()));
                        return several
                                ? json.putPOJO(
                                        "jobs",
                                        stored.entrySet().stream()
                                                .map(each -> Json.job(each.getKey())
                                                        .put(
                                                                "number",
                                                                each.getValue().number())))
                                : json;
                    });
            return ExitStatus.DONE;
        }
    }

    abstract static class OnIssue extends Decide {
        @Parameters(index = "0", paramLabel = "ISSUE", description = "The issue's id.")
        String issue;

        @Override
        void completeIds(StoredJobs jobs) {
            issue = StoreOption.wholeId(jobs, issue);
        }
    }

    @Command(
            name = "claim",
            description = {
                "Says that you have fixed an issue.",
                "A claim shortens the wait, but only passing runs confirm it. For a WEAKENED issue, it accepts the change to the test."
            },
            footer = "  fixdetect claim --store ci.db c2a6868a --build 30")
    public static final class Claim extends OnIssue {
        @Option(names = "--build", paramLabel = "ID", description = "The first build with the fix (default: the next).")
        private @Nullable String build;

        @Override
        Decision decision() {
            return new Decision.ClaimFix(issue, Optional.ofNullable(build));
        }
    }

    @Command(
            name = "experiment",
            description = "Stores the result of your own runs of a commit and its parent.",
            footer = "  fixdetect experiment --store ci.db c2a6868a 9f2c1e7 --with 11/50 --without 0/50")
    public static final class Experiment extends OnIssue {
        @Parameters(
                index = "1",
                paramLabel = "COMMIT",
                description = "The commit's id, or at least its first seven characters.")
        private String commit;

        @Option(
                names = "--with",
                required = true,
                paramLabel = "F/N",
                description = "Failures and runs on the commit, such as 11/50.")
        private String with;

        @Option(
                names = "--without",
                required = true,
                paramLabel = "F/N",
                description = "Failures and runs on the commit's parent, such as 0/50.")
        private String without;

        @Override
        Decision decision() {
            return new Decision.Experiment(issue, commit.strip(), Tally.parse(with), Tally.parse(without));
        }

        @Override
        void check(StoredJobs jobs, Console console) {
            if (!inAnyJob(jobs, history -> history.hasCommit(commit.strip()))) {
                throw new UsageException("no build has the commit " + commit + "; give at least seven characters of one"
                        + " that was built, or that a build brought along, as --repo and --changes record them");
            }
        }
    }

    @Command(
            name = "merge",
            description = {"Joins two issues that have one cause.", "The first id then leads to the second."},
            footer = "  fixdetect merge --store ci.db 4f2534fe 370d5b84")
    public static final class Merge extends OnIssue {
        @Parameters(index = "1", paramLabel = "INTO", description = "The issue that survives.")
        private String into;

        @Override
        void completeIds(StoredJobs jobs) {
            super.completeIds(jobs);
            into = StoreOption.wholeId(jobs, into);
        }

        @Override
        Decision decision() {
            return new Decision.Merge(issue, into);
        }
    }

    @Command(
            name = "split",
            description = "Gives some of an issue's tests an issue of their own.",
            footer = "  fixdetect split --store ci.db 370d5b84 'shop.ShippingTest#labelListsNotesInOrder'")
    public static final class Split extends OnIssue {
        @Parameters(index = "1..*", arity = "1..*", paramLabel = "TEST", description = "The tests to move.")
        private List<String> tests;

        @Override
        Decision decision() {
            return new Decision.Split(issue, tests.stream().map(TestId::new).toList());
        }
    }

    @Command(
            name = "mute",
            description = "Lets an issue's failures through the gate for a while.",
            footer = "  fixdetect mute --store ci.db 370d5b84 --until 14d --reason 'Waits for the new printer driver'")
    public static final class Mute extends OnIssue {
        @Option(
                names = "--until",
                required = true,
                paramLabel = "WHEN",
                description = "A span (12h, 14d, 2w), a date (its start, in UTC), an ISO time, or now to end the mute.")
        private String until;

        @Option(
                names = "--reason",
                paramLabel = "TEXT",
                description = "The reason, which is shown with the issue while the mute lasts.")
        private String reason = "";

        @Option(
                names = "--by",
                paramLabel = "NAME",
                description =
                        "Who has decided it (default: who started the CI run, or else Git's user.name, or else your login).")
        private @Nullable String by;

        @Spec
        private CommandSpec spec;

        @Override
        Decision decision() {
            return new Decision.Mute(issue, Expiry.parse(until, Instant.now()), by == null ? user() : by, reason);
        }

        private String user() {
            return new CiVariables(Environment.of(spec))
                    .actor()
                    .or(() -> Repository.userIn(Path.of(".")))
                    .orElseGet(() -> System.getProperty("user.name", ""));
        }
    }

    @Command(
            name = "assign",
            description = "Gives an issue an owner, in place of those from CODEOWNERS.",
            footer = "  fixdetect assign --store ci.db 370d5b84 shipping-team")
    public static final class Assign extends OnIssue {
        @Parameters(
                index = "1",
                paramLabel = "NAME",
                description = "The person or team, or '' to go back to CODEOWNERS.")
        private String name;

        @Override
        Decision decision() {
            return new Decision.Assign(issue, name.strip());
        }
    }

    @Command(
            name = "note",
            description = "Adds a note to an issue.",
            footer = "  fixdetect note --store ci.db 370d5b84 'Order numbers come from the clock'")
    public static final class Note extends OnIssue {
        @Parameters(index = "1", paramLabel = "TEXT", description = "The note.")
        private String text;

        @Override
        Decision decision() {
            return new Decision.Note(issue, text);
        }
    }

    @Command(
            name = "link",
            description = "Links an issue to a ticket.",
            footer = "  fixdetect link --store ci.db 370d5b84 https://tracker.example/SHOP-12")
    public static final class Link extends OnIssue {
        @Parameters(index = "1", paramLabel = "URL", description = "An http or https address; '' for none.")
        private String url;

        @Override
        Decision decision() {
            return new Decision.Link(issue, url.strip());
        }
    }

    @Command(
            name = "rename",
            description = "Says that a test has a new name, so that its history carries on.",
            footer = "  fixdetect rename --store ci.db 'shop.CheckoutTest#addsUpPrices' 'shop.CartTest#sumsPrices'")
    public static final class Rename extends Decide {
        @Parameters(index = "0", paramLabel = "OLD", description = "The old name, as pkg.Class#name.")
        private String from;

        @Parameters(index = "1", paramLabel = "NEW", description = "The new name.")
        private String to;

        @Override
        Decision decision() {
            return new Decision.Rename(new TestId(from), new TestId(to));
        }

        @Override
        void check(StoredJobs jobs, Console console) {
            if (inAnyJob(jobs, history -> history.hasTest(new TestId(from)))
                    && !inAnyJob(jobs, history -> history.hasTest(new TestId(to)))) {
                console.warn(
                        "no build has a test " + to + " yet; if that is a mistake, 'fixdetect undo' takes it back");
            }
        }
    }

    @Command(name = "undo", description = "Takes a decision back.", footer = "  fixdetect undo --store ci.db 1")
    public static final class Undo implements Callable<Integer> {
        @Mixin
        private StoreOption store;

        @Parameters(paramLabel = "NUMBER", description = "The decision's number, as log shows it.")
        private long number;

        @Mixin
        private Console console;

        @Override
        public Integer call() {
            Decision undone = UsageException.check(() -> store.detector().undo(number));
            console.print(
                    () -> "Took back decision " + number + ": " + LogText.of(undone) + "\n",
                    () -> Json.document().put("undone", number));
            return ExitStatus.DONE;
        }
    }
}
