package io.fixdetect.cli;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Makes the manual's reference of commands from their help. */
final class CommandReference {
    /** The page lists these once, above the part that is made here. */
    private static final List<String> SHARED =
            List.of("--store", "--job", "--repository", "--format", "--help", "--version");

    private final StringBuilder page = new StringBuilder();

    private CommandReference() {}

    static String markdown() {
        CommandLine root = Main.commandLine(Map.of());
        CommandReference reference = new CommandReference();
        for (Commands.Task task : Commands.BY_TASK) {
            reference.paragraph("## " + task.title());
            task.names().forEach(name -> reference.add(root.getSubcommands().get(name)));
        }
        return reference.page.toString();
    }

    private void add(CommandLine command) {
        CommandSpec spec = command.getCommandSpec();
        paragraph("### " + spec.qualifiedName().substring("fixdetect ".length()));
        paragraph(text(spec.usageMessage().description())
                + (spec.findOption("--store") == null
                        ? ""
                        : " It takes the [options of a store](#options-that-commands-share)."));
        paragraph("```text\n" + String.join("\n", HelpLayout.synopsis(command.getHelp())) + "\n```");
        String rows = Stream.concat(spec.positionalParameters().stream(), spec.options().stream())
                .filter(argument ->
                        !argument.hidden() && !SHARED.contains(nameOf(argument).split(" ", -1)[0]))
                .map(argument ->
                        "\n| `" + nameOf(argument).replace("|", "\\|") + "` | " + text(argument.description()) + " |")
                .collect(joining());
        if (!rows.isEmpty()) {
            paragraph("| Argument | Meaning |\n|---|---|" + rows);
        }
        paragraph("```sh\n" + String.join("\n", spec.usageMessage().footer()).stripIndent() + "\n```");
        command.getSubcommands().values().forEach(this::add);
    }

    private static String nameOf(ArgSpec argument) {
        return argument instanceof OptionSpec option
                ? option.longestName() + (option.arity().max() == 0 ? "" : " " + option.paramLabel())
                : argument.paramLabel();
    }

    /** Markdown would take some of the help's characters for emphasis, a table's border, mathematics or HTML. */
    private static String text(String[] lines) {
        return String.join(" ", lines).replace("%%", "%").replaceAll("[*|$<]", "\\\\$0");
    }

    private void paragraph(String text) {
        page.append('\n').append(text).append('\n');
    }
}
