package io.jenkins.plugins.fixdetect.gate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hudson.Proc;
import hudson.model.TaskListener;
import io.fixdetect.gate.rerun.RunnerPipe;
import io.fixdetect.gate.rerun.RunnerPipe.Reply;
import io.fixdetect.gate.rerun.TestRunner;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestId;
import io.jenkins.plugins.fixdetect.agent.AgentCommandLine;
import io.jenkins.plugins.fixdetect.recording.BuildLog;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Serial;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The controller's end of a {@link RunnerPipe}. It starts nothing on the agent for a build that needs no rerun. */
final class AgentRunner implements TestRunner, AutoCloseable {

    /** Carries an interruption through the gate's loop. */
    static final class Aborted extends RuntimeException {
        @Serial
        private static final long serialVersionUID = 1L;

        private final InterruptedException interruption;

        Aborted(InterruptedException interruption) {
            super(interruption);
            this.interruption = interruption;
        }

        InterruptedException interruption() {
            return interruption;
        }
    }

    private record Started(AgentCommandLine commandLine, Proc process, RunnerPipe pipe) {}

    private final GateReruns reruns;
    private final RunnerPipe.Setup setup;
    private final TaskListener listener;
    private @Nullable Started started;
    private Reply latest = new Reply(Optional.empty(), Optional.empty(), Base.NONE, "");
    private boolean hasRun;

    AgentRunner(GateReruns reruns, RunnerPipe.Setup setup, TaskListener listener) {
        this.reruns = reruns;
        this.setup = setup;
        this.listener = listener;
    }

    @Override
    public boolean mayRun() {
        return whyStopped().isEmpty();
    }

    String whyStopped() {
        return latest.whyStopped();
    }

    boolean hasRun() {
        return hasRun;
    }

    @Override
    public Base base() {
        try {
            pipe();
            return latest.base();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Optional<Report> run(List<TestId> tests, boolean onBase) throws IOException {
        RunnerPipe pipe = pipe();
        hasRun = true;
        pipe.send(new RunnerPipe.Request(tests, onBase));
        latest = pipe.receive(Reply.class);
        if (latest.launch().isPresent()) {
            try {
                pipe.send(new RunnerPipe.Exit(
                        reruns.launcher().run(latest.launch().get())));
            } catch (InterruptedException e) {
                throw new Aborted(e);
            }
            latest = pipe.receive(Reply.class);
        }
        return latest.report();
    }

    private RunnerPipe pipe() throws IOException {
        if (started == null) {
            try {
                AgentCommandLine commandLine = new AgentCommandLine(reruns.workspace(), reruns.variables(), listener);
                Proc process = commandLine.start(List.of("serve-reruns"));
                RunnerPipe pipe = new RunnerPipe(
                        new BufferedReader(new InputStreamReader(requireNonNull(process.getStdout()), UTF_8)),
                        new OutputStreamWriter(requireNonNull(process.getStdin()), UTF_8),
                        line -> BuildLog.print(listener, line));
                started = new Started(commandLine, process, pipe);
                pipe.send(setup);
                latest = pipe.receive(Reply.class);
            } catch (InterruptedException e) {
                throw new Aborted(e);
            }
        }
        return started.pipe;
    }

    /** Waits until the first reports are back, and any worktree is gone. */
    @Override
    public void close() throws IOException {
        if (started != null) {
            try (AgentCommandLine unused = started.commandLine) {
                started.pipe.out().close();
                started.pipe.in().lines().forEach(started.pipe.otherLines());
                started.process.join();
            } catch (InterruptedException e) {
                throw new Aborted(e);
            }
        }
    }
}
