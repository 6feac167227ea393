package io.fixdetect.benchmarks.gate;

import io.fixdetect.benchmarks.Options;
import io.fixdetect.benchmarks.Targets;
import java.io.IOException;
import java.io.PrintStream;

/** Prints every study of the gate, and then which targets it meets. */
public final class Gates {
    private Gates() {}

    public static void main(String[] args) {
        Options.run("gate", args, Gates::run);
    }

    private static void run(Options options, Targets targets, PrintStream out) throws IOException {
        out.println("Seed " + options.seed() + ", " + options.jobs() + " teams of each mix.\n");
        new TeamStudy(options, targets, out).run();
        new ReplayStudy(options.data().resolve("ci-history"), targets, out).run();
    }
}
