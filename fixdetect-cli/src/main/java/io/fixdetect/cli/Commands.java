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
import picocli.CommandLine.Command;

/** The commands, in the order of the help. */
final class Commands {
    private static final List<Class<?>> ALL = List.of(
            AnalyzeCommand.class,
            RecordCommand.class,
            FinishCommand.class,
            StatusCommand.class,
            ShowCommand.class,
            LogCommand.class,
            NotifyCommand.class,
            VerifyCommand.class,
            BisectCommand.class,
            CompareCommand.class,
            CrashesCommand.class,
            LocalizeCommand.class,
            ChangepointsCommand.class,
            SlowdownsCommand.class,
            SelectCommand.class,
            PollutersCommand.class,
            ImportCommand.class,
            ExportCommand.class,
            ConfigCommand.class,
            RecomputeCommand.class,
            MeasuresCommand.class,
            DecisionCommands.Claim.class,
            DecisionCommands.Experiment.class,
            DecisionCommands.Merge.class,
            DecisionCommands.Split.class,
            DecisionCommands.Mute.class,
            DecisionCommands.Assign.class,
            DecisionCommands.Note.class,
            DecisionCommands.Link.class,
            DecisionCommands.Rename.class,
            DecisionCommands.Undo.class,
            CompletionCommand.class,
            ServeRerunsCommand.class);

    private Commands() {}

    /** Picocli is slow to read a command's options, so it gets only the one that is called, unless all are to be listed. */
    static List<Class<?>> neededFor(String firstArgument) {
        for (Class<?> command : ALL) {
            if (command.getAnnotation(Command.class).name().equals(firstArgument)) {
                return command == CompletionCommand.class ? ALL : List.of(command);
            }
        }
        return ALL;
    }
}
