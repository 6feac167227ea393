package io.fixdetect.benchmarks;

import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** The arguments of an evaluation. Of an option given twice, the later one holds. */
public record Options(Path data, long seed, int jobs) {
    /** A population is held whole, in a small heap. */
    private static final int MOST_JOBS = 200;

    /** An evaluation. */
    public interface Study {
        void run(Options options, Targets targets, PrintStream out) throws IOException;
    }

    /** Runs it as a program, which exits with 1 if a target is missed, and with 2 for bad usage or input. */
    public static void run(String name, String[] args, Study study) {
        System.exit(exitStatus(name, args, study, System.out, System.err));
    }

    static int exitStatus(String name, String[] args, Study study, PrintStream out, PrintStream err) {
        try {
            Targets targets = new Targets();
            study.run(parse(args), targets, out);
            return targets.report(out);
        } catch (IllegalArgumentException | IOException | UncheckedIOException e) {
            err.println(name + ": " + e.getMessage());
            return 2;
        }
    }

    static Options parse(String... args) {
        Path data = Path.of("..", "shared", "data");
        long seed = 1;
        long jobs = 10;
        for (int i = 0; i < args.length; i += 2) {
            switch (args[i]) {
                case "--data" -> data = Path.of(value(args, i));
                case "--seed" -> seed = number(args, i);
                case "--jobs" -> jobs = number(args, i);
                default ->
                    throw new IllegalArgumentException(
                            "unknown option " + args[i] + "; the options are --data DIR, --seed N and --jobs N");
            }
        }
        if (jobs < 1 || jobs > MOST_JOBS) {
            throw new IllegalArgumentException("--jobs must be from 1 to " + MOST_JOBS + ", but is " + jobs);
        }
        return new Options(data.normalize(), seed, (int) jobs);
    }

    private static String value(String[] args, int option) {
        if (option + 1 == args.length) {
            throw new IllegalArgumentException(args[option] + " needs a value");
        }
        return args[option + 1];
    }

    private static long number(String[] args, int option) {
        try {
            return Long.parseLong(value(args, option));
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(args[option] + " needs a whole number, not " + args[option + 1], e);
        }
    }
}
