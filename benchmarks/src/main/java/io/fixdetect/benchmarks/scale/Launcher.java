package io.fixdetect.benchmarks.scale;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** Times the command line in a process of its own. */
record Launcher(Path script, Path scratch) {
    /** Java cannot ask for the CPU time of a process that has ended, but a shell can. */
    private static final String TIMED = "\"$@\" > /dev/null && times";

    private static final Pattern MINUTES_AND_SECONDS = Pattern.compile("(\\d+)m([\\d.]+)s");

    /** In seconds. */
    record Cost(double cpu, double wall) {}

    /** Empty if it ran out of memory or time. */
    Optional<Cost> run(List<Object> arguments, int heapMegabytes, double seconds)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("sh", "-c", TIMED, "sh", script.toString()));
        arguments.forEach(argument -> command.add(argument.toString()));
        Path out = scratch.resolve("times.txt");
        Path err = scratch.resolve("errors.txt");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
        builder.environment().put("JAVA_OPTS", "-Xmx" + heapMegabytes + "m");
        long start = System.nanoTime();
        Process process = builder.start();
        if (!process.waitFor((long) (1000 * seconds), TimeUnit.MILLISECONDS)) {
            process.children().forEach(ProcessHandle::destroyForcibly);
            process.waitFor();
            return Optional.empty();
        }
        double wall = (System.nanoTime() - start) / 1e9;
        if (process.exitValue() != 0) {
            String errors = Files.readString(err);
            if (errors.contains("out of memory")) {
                return Optional.empty();
            }
            throw new IOException(arguments + " failed: " + errors);
        }
        double cpu = MINUTES_AND_SECONDS
                .matcher(Files.readString(out))
                .results()
                .mapToDouble(time -> 60 * Double.parseDouble(time.group(1)) + Double.parseDouble(time.group(2)))
                .sum();
        return Optional.of(new Cost(cpu, wall));
    }
}
