package io.fixdetect.benchmarks.changepoint;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The inputs of the speed benchmarks: standard normal noise, whose mean goes up and down by turns. */
public enum SpeedInput {
    /** By 1. */
    EVERY_1000,
    /** By 3, since a step of 1 could not be seen in so few values. */
    EVERY_100,
    /** By 1, in the middle. */
    SINGLE;

    double[] values(int length) {
        SplittableRandom random = new SplittableRandom(1);
        int period =
                switch (this) {
                    case EVERY_1000 -> 1000;
                    case EVERY_100 -> 100;
                    case SINGLE -> (length + 1) / 2;
                };
        int step = this == EVERY_100 ? 3 : 1;
        return IntStream.range(0, length)
                .mapToDouble(i -> Math.floorDiv(i, period) % 2 * step + random.nextGaussian())
                .toArray();
    }

    /** As the peers get it. */
    static double penalty(int length) {
        return 2 * Math.log(length);
    }

    /** As little-endian doubles, which R and NumPy read too. */
    void write(int length, Path file) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(Double.BYTES * length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asDoubleBuffer().put(values(length));
        Files.write(file, bytes.array());
    }

    static double[] read(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        double[] values = new double[bytes.length / Double.BYTES];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asDoubleBuffer().get(values);
        return values;
    }
}
