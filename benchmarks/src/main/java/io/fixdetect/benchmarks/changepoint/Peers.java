package io.fixdetect.benchmarks.changepoint;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.Targets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Times our methods, R's and ruptures' on the same files of values, one after the other and each in a process of its own.
 *
 * <p>Every such process reads the CPU time of all its threads, user and system, around the call alone. It prints the
 * seconds of its first call, the warm seconds, the number of changes, and the sum of their indexes. The warm time is the
 * best mean of three rounds of at least half a second. A call of over eight seconds is not repeated.
 */
public final class Peers {
    private static final int MILLION = 1_000_000;

    private record Timing(double first, double warm, int changes, long sumOfIndexes) {
        boolean agreesWith(Timing other) {
            return changes == other.changes && sumOfIndexes == other.sumOfIndexes;
        }
    }

    private final Path scripts;
    private final Path input;
    private final Targets targets = new Targets();
    private final Table times =
            new Table("CPU milliseconds", "series", "values", "method", "first call", "warm", "changes");
    private final Table ratios =
            new Table("How many times as fast ours is", "series", "values", "ours", "against", "first call", "warm");

    private Peers(Path scripts, Path input) {
        this.scripts = scripts;
        this.input = input;
    }

    /** Takes the folder of the peers' scripts. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path input = Files.createTempFile("fixdetect-series", ".bin");
        int status;
        try {
            status = new Peers(Path.of(args[0]), input).run();
        } catch (IOException e) {
            System.err.println("peers: " + e.getMessage());
            status = 2;
        } finally {
            Files.delete(input);
        }
        System.exit(status);
    }

    private int run() throws IOException, InterruptedException {
        compareSearches(SpeedInput.EVERY_1000, MILLION);
        compareSearches(SpeedInput.EVERY_100, MILLION);
        compareSearches(SpeedInput.EVERY_1000, MILLION / 100);
        // The peers are quadratic here, and would need a quarter of an hour or more for a million values.
        compareSearches(SpeedInput.SINGLE, MILLION / 10);
        compareEnergy(SpeedInput.SINGLE, 1000);
        System.out.println(times);
        System.out.println(ratios);
        return targets.report(System.out);
    }

    private void compareSearches(SpeedInput shape, int length) throws IOException, InterruptedException {
        shape.write(length, input);
        Timing automatic = time(shape, length, "default", ours("default"));
        Timing exact = time(shape, length, "exact", ours("exact"));
        for (Map.Entry<String, List<String>> peer :
                List.of(Map.entry("R's PELT", r("pelt")), Map.entry("ruptures", ruptures()))) {
            String name = peer.getKey();
            Timing theirs = time(shape, length, name, peer.getValue());
            addRatios(shape, length, "default", automatic, name, theirs);
            addRatios(shape, length, "exact", exact, name, theirs);
            boolean same = exact.agreesWith(theirs);
            targets.check(shape + ", " + length + ": exact and " + name, "same", same ? "same" : "different", same);
            if (shape == SpeedInput.EVERY_1000 && length == MILLION) {
                targets.atLeast("default against " + name + ", warm", 3, theirs.warm / automatic.warm);
                targets.atLeast("exact against " + name + ", warm", 30, theirs.warm / exact.warm);
            }
        }
    }

    private void compareEnergy(SpeedInput shape, int length) throws IOException, InterruptedException {
        shape.write(length, input);
        Timing ours = time(shape, length, "e-divisive", ours("e-divisive"));
        addRatios(shape, length, "e-divisive", ours, "R's ecp", time(shape, length, "R's ecp", r("e-divisive")));
    }

    private void addRatios(SpeedInput shape, int length, String name, Timing ours, String peer, Timing theirs) {
        ratios.row(shape, length, name, peer, rounded(theirs.first / ours.first), rounded(theirs.warm / ours.warm));
    }

    private List<String> ours(String method) {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                TimedCall.class.getName(),
                method,
                input.toString());
    }

    private List<String> r(String method) {
        return List.of(program("RSCRIPT", "Rscript"), scripts.resolve("time.R").toString(), method, input.toString());
    }

    private List<String> ruptures() {
        return List.of(
                program("PYTHON", "python3"),
                scripts.resolve("time_ruptures.py").toString(),
                input.toString());
    }

    private static String program(String variable, String usual) {
        return System.getenv().getOrDefault(variable, usual);
    }

    private Timing time(SpeedInput shape, int length, String name, List<String> command)
            throws IOException, InterruptedException {
        System.err.println("Timing " + name + " on " + length + " values, " + shape + ".");
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().putAll(Map.of("OMP_NUM_THREADS", "1", "OPENBLAS_NUM_THREADS", "1"));
        Process process = builder.start();
        List<String> words = List.of(new String(process.getInputStream().readAllBytes(), UTF_8)
                .strip()
                .split(" ", -1));
        if (process.waitFor() != 0 || words.size() != 4) {
            throw new IOException(name + " could not be timed with " + String.join(" ", command));
        }
        Timing timing = new Timing(
                Double.parseDouble(words.get(0)),
                Double.parseDouble(words.get(1)),
                Integer.parseInt(words.get(2)),
                Long.parseLong(words.get(3)));
        times.row(shape, length, name, rounded(1000 * timing.first), rounded(1000 * timing.warm), timing.changes);
        return timing;
    }

    private static String rounded(double value) {
        return String.format(Locale.ROOT, value < 100 ? "%.1f" : "%.0f", value);
    }
}
