package io.fixdetect.cli.process;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Runs the user's command, with no shell between, and ends all that it started if it must be cut short. */
public final class TestProcess {
    private static final Duration POLL = Duration.ofMillis(200);
    private static final Duration GRACE = Duration.ofSeconds(3);

    /** What a shell, and Java, report of a process that SIGINT or SIGTERM ended. */
    private static final Set<Integer> SIGNALLED = Set.of(130, 143);

    private final List<String> command;
    private final ScratchFolder scratch;

    /** Gathered while it runs, since the children of a process that has ended can no longer be found. */
    private final Set<ProcessHandle> family = ConcurrentHashMap.newKeySet();

    private @Nullable Process process;

    public TestProcess(List<String> command, ScratchFolder scratch) throws IOException {
        this.command = List.copyOf(command);
        this.scratch = scratch;
        scratch.atEnd(this::endFamily);
    }

    /** The exit status, or empty if it took too long. */
    public OptionalInt run(Path folder, Map<String, String> variables, Path log, Duration timeout) throws IOException {
        return run(UnaryOperator.identity(), folder, variables, log, timeout);
    }

    /** The same, with a change to each word of the command. */
    public OptionalInt run(
            UnaryOperator<String> words, Path folder, Map<String, String> variables, Path log, Duration timeout)
            throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command.stream().map(words).toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        // The tests have no business with the store or the comment, and their output is kept in logs.
        builder.environment()
                .keySet()
                .removeAll(List.of("FIXDETECT_STORE", "FIXDETECT_STORE_PASSWORD", "FIXDETECT_GITHUB_TOKEN"));
        builder.environment().putAll(variables);
        builder.environment().put("PWD", folder.toString());
        scratch.guard(() -> start(builder));
        try {
            OptionalInt status = await(requireNonNull(process), timeout);
            if (status.isEmpty()) {
                endFamily();
            } else if (SIGNALLED.contains(status.getAsInt())) {
                // Ctrl-C reaches the command before our own handler has started.
                Thread.sleep(POLL.multipliedBy(5).toMillis());
            }
            scratch.guard(family::clear);
            return status;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }

    private void start(ProcessBuilder builder) throws IOException {
        try {
            process = builder.start();
        } catch (IOException e) {
            String hint = command.get(0).contains(" ") ? "; no shell reads the command, so use: sh -c '...'" : "";
            throw new IOException(
                    "cannot run '" + command.get(0) + "' in " + builder.directory() + ": is it there, and executable?"
                            + hint,
                    e);
        }
        family.add(process.toHandle());
        process.getOutputStream().close();
    }

    private OptionalInt await(Process running, Duration timeout) throws InterruptedException {
        long start = System.nanoTime();
        while (!running.waitFor(POLL.toMillis(), TimeUnit.MILLISECONDS)) {
            family.removeIf(member -> !member.isAlive());
            running.descendants().forEach(family::add);
            if (System.nanoTime() - start >= timeout.toNanos()) {
                return OptionalInt.empty();
            }
        }
        return OptionalInt.of(running.exitValue());
    }

    private void endFamily() {
        List.copyOf(family).forEach(member -> member.descendants().forEach(family::add));
        family.forEach(ProcessHandle::destroy);
        long start = System.nanoTime();
        try {
            while (family.stream().anyMatch(ProcessHandle::isAlive) && System.nanoTime() - start < GRACE.toNanos()) {
                Thread.sleep(20);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        List.copyOf(family).forEach(member -> member.descendants().forEach(family::add));
        family.forEach(ProcessHandle::destroyForcibly);
    }
}
