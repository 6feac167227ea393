package io.fixdetect.benchmarks;

import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Prints every study of the detector's accuracy, and then which targets it meets. */
public final class Accuracy {
    private Accuracy() {}

    public static void main(String[] args) {
        try {
            run(Options.parse(args), System.out);
        } catch (IllegalArgumentException | IOException | UncheckedIOException e) {
            System.err.println("accuracy: " + e.getMessage());
            System.exit(2);
        }
    }

    private static void run(Options options, PrintStream out) throws IOException {
        Simulator simulator = new Simulator(options.seed(), options.jobs() * Population.USUAL_ISSUES);
        Targets targets = new Targets();
        out.println("Seed " + options.seed() + ", " + simulator.issues() + " issues in each simulated population."
                + " Delays are in runs, and count misses.\n");
        new SimulationStudy(simulator, targets, out).run();
        new CarryOverStudy(simulator, out).run();
        new ChangePointStudy(simulator, out).run();

        Path ozone = options.data().resolve("ci-history/ozone");
        if (isPresent(ozone, targets, out)) {
            new OzoneStudy(ozone, targets, out).run();
        }
        Path reruns = options.data().resolve("ci-history/isolated-reruns");
        if (isPresent(reruns, targets, out)) {
            new RerunsStudy(reruns, targets, out).run();
        }
        out.print(targets);
    }

    private static boolean isPresent(Path dataSet, Targets targets, PrintStream out) {
        boolean present = Files.isDirectory(dataSet);
        if (!present) {
            out.println("SKIPPED: there is no folder " + dataSet + " (see --data)\n");
            targets.skip(String.valueOf(dataSet.getFileName()));
        }
        return present;
    }
}
