package io.fixdetect.benchmarks.experiment;

import io.fixdetect.benchmarks.Options;
import io.fixdetect.benchmarks.Targets;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;

/** Prints every study of experiments, and then which targets are met. */
public final class Experiments {
    private Experiments() {}

    public static void main(String[] args) {
        Options.run("experiments", args, Experiments::run);
    }

    private static void run(Options options, Targets targets, PrintStream out) throws IOException {
        out.println("Seed " + options.seed() + ".\n");
        out.println(new VerifyStudy(options, targets).run());
        out.println(new BisectStudy(options, targets).run());
        CompareStudy compare = new CompareStudy(options, targets);
        out.println(compare.falseAlarms());
        out.println(compare.power());
        out.println(new CrashStudy(options).run());
        Path spectra = options.data().resolve("spectra");
        if (targets.hasData(spectra, out)) {
            out.println(LocalizeStudy.run(spectra, targets));
        }
    }
}
