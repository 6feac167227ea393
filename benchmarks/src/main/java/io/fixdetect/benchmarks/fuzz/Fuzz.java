package io.fixdetect.benchmarks.fuzz;

import io.fixdetect.cli.process.ScratchFolder;
import io.fixdetect.ingest.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.SplittableRandom;

/** The methods that Jazzer calls. Anything but a result, or a refusal that names the file, is a finding. */
public final class Fuzz {
    /** Enough for recursion to overflow the stack, and for quadratic work to show. */
    private static final int STRETCHED_BYTES = 120_000;

    private static final int LONGEST_PIECE = 64;

    private static FuzzTarget target = FuzzTarget.REPORT;
    private static Path scratch = Path.of("");
    private static boolean stretches;

    private Fuzz() {}

    /** The arguments are a target, a folder to write in, and {@code plain} or {@code stretched}. */
    public static void fuzzerInitialize(String[] args) throws IOException {
        target = FuzzTarget.valueOf(args[0].toUpperCase(Locale.ROOT));
        scratch = Files.createTempDirectory(Path.of(args[1]), "input");
        stretches = args[2].equals("stretched");
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        Files.createDirectories(scratch);
        try {
            target.read(stretches && input.length > 0 ? stretched(input) : input, scratch);
        } catch (InputException refusal) {
            if (!String.valueOf(refusal.getMessage()).startsWith(scratch.toString())) {
                throw new AssertionError("the refusal does not name the file", refusal);
            }
        } finally {
            ScratchFolder.delete(scratch);
        }
    }

    /** Repeats one piece, which follows from the input. Left to itself, a fuzzer keeps its inputs short. */
    private static byte[] stretched(byte[] input) {
        SplittableRandom random = new SplittableRandom(Arrays.hashCode(input));
        int start = random.nextInt(input.length);
        int piece = Math.min(input.length - start, 1 + random.nextInt(random.nextBoolean() ? 4 : LONGEST_PIECE));
        int added = STRETCHED_BYTES / piece * piece;
        byte[] longer = Arrays.copyOf(input, input.length + added);
        for (int i = 0; i < added; i++) {
            longer[start + i] = input[start + i % piece];
        }
        System.arraycopy(input, start, longer, start + added, input.length - start);
        return longer;
    }
}
