package io.fixdetect.cli;

import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.view.json.Json;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "completion",
        description = "Prints the completion script for bash and zsh.",
        footer = "  fixdetect completion > ~/.fixdetect-completion && . ~/.fixdetect-completion")
final class CompletionCommand implements Callable<Integer> {
    /** The values of an option, which picocli lists as Java spells its constants. */
    private static final Pattern VALUES = Pattern.compile("(?<=_option_args=)\\([^)]*\\)");

    @Spec
    private CommandSpec spec;

    @Mixin
    private Console console;

    @Override
    public Integer call() {
        String script = VALUES.matcher(
                        AutoComplete.bash(spec.root().name(), spec.root().commandLine()))
                .replaceAll(values -> Matcher.quoteReplacement(values.group().toLowerCase(Locale.ROOT)));
        console.print(() -> script, () -> Json.document().put("script", script));
        return ExitStatus.DONE;
    }
}
