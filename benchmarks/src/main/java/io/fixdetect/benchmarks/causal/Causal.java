package io.fixdetect.benchmarks.causal;

import io.fixdetect.benchmarks.Options;
import io.fixdetect.benchmarks.Targets;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;

/** Prints every study of grouping and suspects, and then which targets are met. */
public final class Causal {
    private Causal() {}

    public static void main(String[] args) {
        Options.run("causal", args, Causal::run);
    }

    private static void run(Options options, Targets targets, PrintStream out) throws IOException {
        out.println("Seed " + options.seed() + ".\n");
        Path labelled = options.data().resolve("failure-groups");
        if (targets.hasData(labelled, out)) {
            Defects4j bugs = Defects4j.read(labelled);
            new GroupingStudy(bugs, options, targets, out).run();
            new SuggestionStudy(bugs, targets, out).run();
        }
        new MeasureStudy(options, targets, out).run();
        new SuspectStudy(options, targets, out).run();
        Path ozone = options.data().resolve("ci-history/ozone");
        if (targets.hasData(ozone, out)) {
            new OzoneFixStudy(ozone, out).run();
        }
    }
}
