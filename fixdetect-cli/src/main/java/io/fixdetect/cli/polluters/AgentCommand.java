package io.fixdetect.cli.polluters;

import io.fixdetect.cli.common.AtomicFile;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.text.Printable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "agent",
        description = "Writes the agent's jar, for -javaagent in a Maven or Gradle build.",
        footer = "  fixdetect polluters agent tools/fixdetect-polluters.jar")
final class AgentCommand implements Callable<Integer> {
    @Parameters(paramLabel = "JAR", description = "The file to write.")
    private Path jar;

    @Mixin
    private Console console;

    @Override
    public Integer call() throws IOException {
        if (!jar.toString().endsWith(".jar")) {
            throw new UsageException(jar + ": must end in .jar");
        }
        try (AtomicFile draft = new AtomicFile(jar)) {
            try (InputStream in = BundledJars.agent();
                    OutputStream out = draft.openBytes()) {
                in.transferTo(out);
            }
            draft.publish();
        }
        String option = "-javaagent:" + jar.toAbsolutePath().normalize();
        console.print(() -> Printable.line(option) + "\n", () -> Json.document().put("option", option));
        return ExitStatus.DONE;
    }
}
