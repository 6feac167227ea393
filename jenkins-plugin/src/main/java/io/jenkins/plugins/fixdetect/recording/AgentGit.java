package io.jenkins.plugins.fixdetect.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import hudson.FilePath;
import hudson.Launcher;
import hudson.model.TaskListener;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.output.ThresholdingOutputStream;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** Asks Git in a build's workspace, within limits of time and size. */
@Restricted(NoExternalUse.class)
public record AgentGit(FilePath workspace, Launcher launcher) {
    private static final int MOST_BYTES = 16 << 20;
    private static final int MOST_SECONDS = 30;

    public String run(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("git"));
        command.addAll(List.of(arguments));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        OutputStream bounded = new ThresholdingOutputStream(
                MOST_BYTES,
                full -> {
                    throw new IOException("Git's answer is too long");
                },
                unused -> out);
        int status = launcher.launch()
                .cmds(command)
                .pwd(workspace)
                .quiet(true)
                .stdout(bounded)
                .stderr(OutputStream.nullOutputStream())
                .start()
                .joinWithTimeout(MOST_SECONDS, TimeUnit.SECONDS, TaskListener.NULL);
        if (status != 0) {
            throw new IOException(command + " ended with " + status);
        }
        return out.toString(UTF_8);
    }
}
