package io.jenkins.plugins.fixdetect.agent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hudson.EnvVars;
import hudson.FilePath;
import hudson.Launcher;
import hudson.Proc;
import hudson.console.LineTransformationOutputStream;
import hudson.model.Computer;
import hudson.model.Node;
import hudson.model.TaskListener;
import hudson.slaves.WorkspaceList;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.output.ThresholdingOutputStream;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/**
 * The command line in a workspace, with a temporary folder beside that. It runs on the agent's own Java, outside any
 * container of the build, which may have none.
 */
@Restricted(NoExternalUse.class)
public final class AgentCommandLine implements AutoCloseable {
    /** Marks the processes of one step or experiment, as Jenkins marks those of a build. */
    private static final String COOKIE = "FIXDETECT_COOKIE";

    private static final int MOST_OUTPUT_BYTES = 64 << 20;

    /** What the command line exits with if it has no result. */
    private static final int UNUSABLE = 2;

    private final FilePath workspace;
    private final EnvVars variables;
    private final Launcher launcher;
    private final FilePath temporary;
    private final List<String> java;

    public AgentCommandLine(FilePath workspace, EnvVars variables, TaskListener listener)
            throws IOException, InterruptedException {
        Computer computer = workspace.toComputer();
        Node node = computer == null ? null : computer.getNode();
        FilePath beside = WorkspaceList.tempDir(workspace);
        if (computer == null || node == null || beside == null) {
            throw new IOException("the agent of " + workspace.getRemote() + " is offline");
        }
        this.workspace = workspace;
        this.variables = variables;
        launcher = node.createLauncher(listener);
        String jar = BundledJar.on(node).getRemote();
        beside.mkdirs();
        // The build's containers see this folder too, and so the worktrees in it.
        temporary = beside.child(
                "fixdetect-" + variables.get(COOKIE, UUID.randomUUID().toString()));
        temporary.mkdirs();
        java = List.of(
                computer.getSystemProperties().get("java.home") + "/bin/java",
                "-XX:-UsePerfData",
                "-Djava.io.tmpdir=" + temporary.getRemote(),
                "-jar",
                jar);
    }

    /** Adds a mark to the variables of some work, so that its next attempt finds what a restart has left of this one. */
    public static EnvVars marked(EnvVars variables, String work) {
        EnvVars marked = new EnvVars(variables);
        marked.put(COOKIE, UUID.nameUUIDFromBytes(work.getBytes(UTF_8)).toString());
        return marked;
    }

    /** Ends the processes that have the mark of these variables. */
    public static void endEarlierAttempt(EnvVars marked, Launcher launcher) throws IOException, InterruptedException {
        launcher.kill(Map.of(COOKIE, requireNonNull(marked.get(COOKIE))));
    }

    /** It is deleted on closing. */
    public FilePath temporaryFile(String name) {
        return temporary.child(name);
    }

    /** Returns the result that it prints. The lines of its progress and its warnings go to the consumer. */
    public String run(List<String> arguments, Consumer<String> progress) throws IOException, InterruptedException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        OutputStream bounded = new ThresholdingOutputStream(
                MOST_OUTPUT_BYTES,
                full -> {
                    throw new IOException("the result is too long");
                },
                unused -> out);
        Lines messages = new Lines(progress);
        int status = starter(arguments).stdout(bounded).stderr(messages).join();
        if (status >= UNUSABLE || status < 0 || out.size() == 0) {
            throw new IOException(messages.last.isEmpty() ? "fixdetect ended with status " + status : messages.last);
        }
        return out.toString(UTF_8);
    }

    /** The caller talks to it through its standard input and output, which has its messages too. */
    public Proc start(List<String> arguments) throws IOException {
        return starter(arguments).writeStdin().readStdout().start();
    }

    private Launcher.ProcStarter starter(List<String> arguments) {
        return starter(
                        launcher,
                        Stream.concat(java.stream(), arguments.stream()).toList(),
                        variables)
                .pwd(workspace);
    }

    /** A launcher would put variables' values into the words and into each other, where a test's name could become code. */
    public static Launcher.ProcStarter starter(Launcher launcher, List<String> words, Map<String, String> variables) {
        Map<String, String> escaped = new HashMap<>(variables);
        escaped.replaceAll((name, value) -> value.replace("$", "$$"));
        return launcher.launch()
                .cmds(words.stream().map(word -> word.replace("$", "$$")).toList())
                .envs(escaped)
                .quiet(true);
    }

    /** The words with which the agent's shell runs a user's command. */
    public static List<String> inShell(String command, Launcher launcher) {
        return launcher.isUnix() ? List.of("sh", "-ec", command) : List.of("cmd", "/c", command);
    }

    @Override
    public void close() throws IOException {
        try {
            temporary.deleteRecursive();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static final class Lines extends LineTransformationOutputStream {
        private final Consumer<String> lines;
        private volatile String last = "";

        Lines(Consumer<String> lines) {
            this.lines = lines;
        }

        @Override
        protected void eol(byte[] bytes, int length) {
            last = trimEOL(new String(bytes, 0, length, UTF_8));
            lines.accept(last);
        }
    }
}
