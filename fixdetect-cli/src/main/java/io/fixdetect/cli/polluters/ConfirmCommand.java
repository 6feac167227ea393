package io.fixdetect.cli.polluters;

import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.cli.process.ScratchFolder;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "confirm",
        description =
                "Runs orders in fresh JVMs to tell whether a failing test is a victim, and of which polluter. Exits with 1 if it is none.",
        footer =
                "  fixdetect polluters confirm 'shop.CartTest#startsEmpty' --classpath @cp.txt --scan target/test-classes")
final class ConfirmCommand implements Callable<Integer> {
    @Parameters(paramLabel = "TEST", description = "The failing test, as pkg.Class#method.")
    private String test;

    @Mixin
    private TestJvmOptions options;

    @Option(
            names = "--repeat",
            paramLabel = "N",
            description = "How often it must pass alone, and fail after the polluter (default: 4).")
    private int repeats = 4;

    @Option(
            names = "--max-runs",
            paramLabel = "N",
            description =
                    "After how many JVMs no further order is tried (default: 200). Proving a find takes some more.")
    private int mostJvms = 200;

    @Mixin
    private Console console;

    @Override
    public Integer call() throws IOException {
        if (!test.contains("#")) {
            throw new UsageException("write the test as pkg.Class#method");
        }
        if (repeats < 1 || mostJvms < 1) {
            throw new UsageException("give --repeat and --max-runs as 1 or more");
        }
        VictimResult found;
        try (ScratchFolder scratch = new ScratchFolder(console::warn)) {
            found = new VictimSearch(
                            options.open(scratch, console),
                            TestJvmOptions.methodOf(test),
                            new VictimSearch.SearchLimits(repeats, mostJvms),
                            console::inform)
                    .run(options.classes(), options::commandToRun);
        }
        console.print(found::text, found::json);
        return found.pollution().isPresent() ? ExitStatus.DONE : ExitStatus.GATE_FAILED;
    }
}
