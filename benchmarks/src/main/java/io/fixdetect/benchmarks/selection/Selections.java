package io.fixdetect.benchmarks.selection;

import io.fixdetect.benchmarks.Options;
import io.fixdetect.benchmarks.Targets;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.stream.Stream;

/** Prints every study of test selection, and then which targets it meets. */
public final class Selections {
    private Selections() {}

    public static void main(String[] args) {
        Options.run("selection", args, Selections::run);
    }

    private static void run(Options options, Targets targets, PrintStream out) throws IOException {
        new RecordedStudy(targets).run(dataSets(options, targets, out), out);
        new SimulatedStudy(options).run(out);
    }

    static List<DataSet> dataSets(Options options, Targets targets, PrintStream out) {
        return Stream.of("spark", "ozone", "iofrol")
                .map(options.data().resolve("ci-history")::resolve)
                .filter(folder -> targets.hasData(folder, out))
                .map(DataSet::new)
                .toList();
    }
}
