package io.fixdetect.benchmarks.changepoint;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The inputs of the speed benchmarks: standard normal noise, whose mean shifts by 1. */
public enum SpeedInput {
    EVERY_1000,
    SINGLE;

    double[] values(int length) {
        SplittableRandom random = new SplittableRandom(1);
        int period = this == SINGLE ? (length + 1) / 2 : 1000;
        return IntStream.range(0, length)
                .mapToDouble(i -> Math.floorDiv(i, period) % 2 + random.nextGaussian())
                .toArray();
    }

    /** As the peers get it. */
    static double penalty(int length) {
        return 2 * Math.log(length);
    }

    /** Writes every input into a folder, as little-endian doubles, for the peers to read. */
    public static void main(String[] args) throws IOException {
        for (SpeedInput shape : values()) {
            for (int length = 1000; length <= 1_000_000; length *= 10) {
                ByteBuffer bytes = ByteBuffer.allocate(Double.BYTES * length).order(ByteOrder.LITTLE_ENDIAN);
                bytes.asDoubleBuffer().put(shape.values(length));
                Files.write(Path.of(args[0], shape + "-" + length), bytes.array());
            }
        }
    }
}
