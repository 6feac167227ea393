package io.fixdetect.cli;

import io.fixdetect.cli.evidence.ChangepointsCommand;
import io.fixdetect.cli.evidence.CompareCommand;
import io.fixdetect.cli.evidence.CrashesCommand;
import io.fixdetect.cli.evidence.LocalizeCommand;
import io.fixdetect.cli.evidence.SlowdownsCommand;
import io.fixdetect.cli.history.AnalyzeCommand;
import io.fixdetect.cli.history.ConfigCommand;
import io.fixdetect.cli.history.DecisionCommands;
import io.fixdetect.cli.history.ExportCommand;
import io.fixdetect.cli.history.FinishCommand;
import io.fixdetect.cli.history.ImportCommand;
import io.fixdetect.cli.history.LogCommand;
import io.fixdetect.cli.history.MeasuresCommand;
import io.fixdetect.cli.history.RecomputeCommand;
import io.fixdetect.cli.history.RecordCommand;
import io.fixdetect.cli.history.ShowCommand;
import io.fixdetect.cli.history.StatusCommand;
import io.fixdetect.cli.notify.NotifyCommand;
import io.fixdetect.cli.polluters.PollutersCommand;
import io.fixdetect.cli.rerun.BisectCommand;
import io.fixdetect.cli.rerun.ServeRerunsCommand;
import io.fixdetect.cli.rerun.VerifyCommand;
import io.fixdetect.cli.select.SelectCommand;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

/** The commands, in the order of the help. */
final class Commands {
    record Task(String title, List<Class<?>> commands) {
        private Task(String title, Class<?>... commands) {
            this(title, List.of(commands));
        }

        List<String> names() {
            return commands.stream().map(Commands::nameOf).toList();
        }
    }

    static final List<Task> BY_TASK = List.of(
            new Task("Start here", AnalyzeCommand.class, RecordCommand.class, StatusCommand.class, VerifyCommand.class),
            new Task(
                    "Find the cause",
                    ShowCommand.class,
                    BisectCommand.class,
                    PollutersCommand.class,
                    LocalizeCommand.class,
                    DecisionCommands.Experiment.class,
                    MeasuresCommand.class),
            new Task(
                    "Triage issues",
                    NotifyCommand.class,
                    DecisionCommands.Claim.class,
                    DecisionCommands.Mute.class,
                    DecisionCommands.Assign.class,
                    DecisionCommands.Note.class,
                    DecisionCommands.Link.class,
                    DecisionCommands.Merge.class,
                    DecisionCommands.Split.class,
                    DecisionCommands.Rename.class,
                    LogCommand.class,
                    DecisionCommands.Undo.class),
            new Task("Make CI faster", SelectCommand.class, SlowdownsCommand.class),
            new Task(
                    "Judge releases and metrics",
                    CompareCommand.class,
                    CrashesCommand.class,
                    ChangepointsCommand.class),
            new Task(
                    "Look after a store",
                    ImportCommand.class,
                    ExportCommand.class,
                    ConfigCommand.class,
                    FinishCommand.class,
                    RecomputeCommand.class),
            new Task("Set up your shell", CompletionCommand.class));

    private static final List<Class<?>> ALL = Stream.concat(
                    BY_TASK.stream().flatMap(task -> task.commands.stream()), Stream.of(ServeRerunsCommand.class))
            .toList();

    private static String nameOf(Class<?> command) {
        return command.getAnnotation(Command.class).name();
    }

    private Commands() {}

    /** Picocli is slow to read a command's options, so it gets only the one that is called, unless all are to be listed. */
    static List<Class<?>> neededFor(String firstArgument) {
        for (Class<?> command : ALL) {
            if (nameOf(command).equals(firstArgument)) {
                return command == CompletionCommand.class ? ALL : List.of(command);
            }
        }
        return ALL;
    }
}
