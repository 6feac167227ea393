package io.fixdetect.benchmarks.changepoint;

import io.fixdetect.benchmarks.Options;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.benchmarks.accuracy.MethodsStudy;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;

/** Prints every study of the change-point methods' accuracy, and then which targets they meet. */
public final class ChangePoints {
    private static final int TRIALS_PER_JOB = 20;
    private static final int NOISY_TRIALS_PER_JOB = 100;

    private ChangePoints() {}

    public static void main(String[] args) {
        Options.run("changepoints", args, ChangePoints::run);
    }

    private static void run(Options options, Targets targets, PrintStream out) throws IOException {
        Path tcpd = options.data().resolve("changepoint/tcpd");
        if (targets.hasData(tcpd, out)) {
            new TcpdStudy(tcpd, targets, out).run();
        }
        new NoiseStudy(options.seed(), NOISY_TRIALS_PER_JOB * options.jobs(), targets, out).run();
        new SignalStudy(options.seed(), TRIALS_PER_JOB * options.jobs(), targets, out).run();
        new MethodsStudy(options, targets, out).run();
    }
}
