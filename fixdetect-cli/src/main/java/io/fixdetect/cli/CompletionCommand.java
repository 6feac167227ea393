package io.fixdetect.cli;

import io.fixdetect.view.JsonWriter;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "completion",
        description = "Prints a script with which bash and zsh complete commands, options and paths.",
        footer = "  fixdetect completion > ~/.fixdetect-completion && . ~/.fixdetect-completion")
final class CompletionCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private Console console;

    @Override
    public Integer call() {
        String script = AutoComplete.bash(spec.root().name(), spec.root().commandLine());
        console.print(() -> script, () -> JsonWriter.document(json -> json.put("script", script)));
        return Main.DONE;
    }
}
