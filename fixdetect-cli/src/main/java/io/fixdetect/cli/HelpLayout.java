package io.fixdetect.cli;

import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_COMMAND_LIST;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_COMMAND_LIST_HEADING;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_SYNOPSIS;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.IHelpSectionRenderer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The parts of the help that differ from picocli's: commands by task, and a synopsis without the optional options. */
final class HelpLayout {
    private HelpLayout() {}

    static void applyTo(CommandLine root) {
        Map<String, IHelpSectionRenderer> sections = new LinkedHashMap<>(root.getHelpSectionMap());
        sections.put(SECTION_KEY_SYNOPSIS, help -> String.join("\n       ", synopsis(help)) + "\n");
        sections.put(SECTION_KEY_COMMAND_LIST_HEADING, help -> isRoot(help) ? "" : help.commandListHeading());
        sections.put(SECTION_KEY_COMMAND_LIST, help -> isRoot(help) ? commandsByTask(help) : help.commandList());
        root.setHelpSectionMap(sections);
    }

    private static boolean isRoot(Help help) {
        return help.commandSpec().parent() == null;
    }

    /** One line for each way to call the command. */
    static List<String> synopsis(Help help) {
        CommandSpec command = help.commandSpec();
        if (command.usageMessage().customSynopsis().length > 0) {
            return Stream.of(command.usageMessage().customSynopsis())
                    .map(String::strip)
                    .toList();
        }
        List<String> words = new ArrayList<>(List.of(command.qualifiedName()));
        command.options().stream()
                .filter(OptionSpec::required)
                .forEach(option -> words.add(option.longestName() + "=" + option.paramLabel()));
        words.add("[OPTIONS]");
        command.positionalParameters()
                .forEach(parameter -> words.add(parameter.paramLabel() + (parameter.isMultiValue() ? "..." : "")));
        if (!command.subcommands().isEmpty()) {
            words.add("[COMMAND]");
        }
        return List.of(String.join(" ", words));
    }

    private static String commandsByTask(Help help) {
        StringBuilder text = new StringBuilder();
        for (Commands.Task task : Commands.BY_TASK) {
            text.append('\n').append(task.title()).append(":\n");
            for (String name : task.names()) {
                CommandLine command =
                        Objects.requireNonNull(help.commandSpec().subcommands().get(name));
                text.append(String.format(
                        Locale.ROOT,
                        "  %-14s%s\n",
                        name,
                        command.getCommandSpec().usageMessage().description()[0]));
            }
        }
        return text.append("\n'fixdetect COMMAND --help' shows a command's options.\n")
                .toString();
    }
}
