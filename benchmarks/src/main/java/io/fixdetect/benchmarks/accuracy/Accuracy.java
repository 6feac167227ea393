package io.fixdetect.benchmarks.accuracy;

import io.fixdetect.benchmarks.Options;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.benchmarks.simulation.Population;
import io.fixdetect.benchmarks.simulation.Simulator;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;

/** Prints every study of the detector's accuracy, and then which targets it meets. */
public final class Accuracy {
    private Accuracy() {}

    public static void main(String[] args) {
        Options.run("accuracy", args, Accuracy::run);
    }

    private static void run(Options options, Targets targets, PrintStream out) throws IOException {
        Simulator simulator = new Simulator(options.seed(), options.jobs() * Population.USUAL_ISSUES);
        out.println("Seed " + options.seed() + ", " + simulator.issues() + " issues in each simulated population."
                + " Delays are in runs, and count misses.\n");
        new SimulationStudy(simulator, targets, out).run();
        new CarryOverStudy(simulator, targets, out).run();
        new ChangePointStudy(simulator, out).run();

        Path ozone = options.data().resolve("ci-history/ozone");
        if (targets.hasData(ozone, out)) {
            new OzoneStudy(ozone, targets, out).run();
        }
        Path traces = options.data().resolve("ci-history/ozone-traces");
        if (targets.hasData(traces, out)) {
            new ReturnStudy(traces, ozone, targets, out).run();
        }
        Path reruns = options.data().resolve("ci-history/isolated-reruns");
        if (targets.hasData(reruns, out)) {
            new RerunsStudy(reruns, targets, out).run();
        }
    }
}
