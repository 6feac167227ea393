package io.fixdetect.benchmarks.scale;

import io.fixdetect.benchmarks.Table;
import io.fixdetect.cli.process.ScratchFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Prints a table of times, or with {@code --heaps} of memory. The other arguments are the launcher, and any of the loads. */
public final class Scale {
    private static final int[] HEAPS = {16, 32, 64, 128, 256, 512, 1024};
    private static final int AMPLE_HEAP = 2048;
    private static final double PATIENCE_SECONDS = 300;

    private final Launcher launcher;
    private final Load.Input input;

    private Scale(Launcher launcher, Load.Input input) {
        this.launcher = launcher;
        this.input = input;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        List<String> names = new ArrayList<>(List.of(args).subList(1, args.length));
        boolean heaps = names.remove("--heaps");
        List<Load> loads = Stream.of(Load.values())
                .filter(load -> names.isEmpty() || names.contains(nameOf(load)))
                .toList();
        if (loads.size() < names.size()) {
            System.err.println("scale: the loads are "
                    + Stream.of(Load.values()).map(Scale::nameOf).toList());
            System.exit(2);
        }
        Table table = heaps
                ? new Table("The smallest heap for analyze, in powers of two", "load", "size", "MB")
                : new Table(
                        "Seconds of CPU (and on the clock)",
                        "load",
                        "size",
                        "analyze --html",
                        "import",
                        "status",
                        "record");
        for (Load load : loads) {
            for (int size : List.of(load.usualSize(), 10 * load.usualSize())) {
                List<Object> cells = new ArrayList<>(List.of(nameOf(load), String.format(Locale.ROOT, "%,d", size)));
                Path scratch = Files.createTempDirectory("fixdetect-scale");
                try {
                    Scale scale = new Scale(new Launcher(Path.of(args[0]), scratch), load.writeTo(scratch, size));
                    cells.addAll(heaps ? List.of(scale.smallestHeap()) : scale.times());
                } finally {
                    ScratchFolder.delete(scratch);
                }
                System.err.println(cells);
                table.row(cells.toArray());
            }
        }
        System.out.println(table);
    }

    private static String nameOf(Load load) {
        return load.name().toLowerCase(Locale.ROOT);
    }

    private List<String> times() throws IOException, InterruptedException {
        Path store = launcher.scratch().resolve("ci.db");
        return List.of(
                time(
                        "analyze",
                        input.history(),
                        "--format",
                        "json",
                        "--html",
                        launcher.scratch().resolve("html")),
                time("import", "--store", store, input.history()),
                time("status", "--store", store),
                time("record", "--store", store, "--build", 1_000_000, input.next()));
    }

    private String time(Object... command) throws IOException, InterruptedException {
        return launcher.run(List.of(command), AMPLE_HEAP, PATIENCE_SECONDS)
                .map(cost -> String.format(Locale.ROOT, "%.1f (%.1f)", cost.cpu(), cost.wall()))
                .orElse("failed");
    }

    /** From below, since a heap that is far too small fails at once. */
    private String smallestHeap() throws IOException, InterruptedException {
        for (int heap : HEAPS) {
            if (launcher.run(List.of("analyze", input.history()), heap, PATIENCE_SECONDS)
                    .isPresent()) {
                return Integer.toString(heap);
            }
        }
        return "more";
    }
}
