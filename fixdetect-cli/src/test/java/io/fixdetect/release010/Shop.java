package io.fixdetect.release010;

import io.fixdetect.FixDetector;
import io.fixdetect.ingest.BuildSource;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The inputs that the programs share. */
final class Shop {
    static final Path EXAMPLES =
            Path.of(System.getProperty("fixdetect.root", ".."), "examples").toAbsolutePath();
    static final TestId TEST = TestId.of("shop.PoolTest", "connects");
    static final Failure TIMEOUT = new Failure(
            "java.io.IOException",
            "no connection",
            "java.io.IOException: no connection\n\tat shop.Pool.acquire(Pool.java:12)");

    private Shop() {}

    static Report report(boolean fails) {
        return Report.of(List.of(
                new TestRun(
                        TEST,
                        List.of(fails ? Attempt.failed(TIMEOUT) : Attempt.PASSED),
                        Optional.of(Duration.ofMillis(20))),
                TestRun.of("shop.CartTest#adds", Attempt.PASSED)));
    }

    static Build build(int number, boolean fails) {
        return Build.builder(Integer.toString(number), number)
                .branch("main")
                .report(report(fails))
                .build();
    }

    /** One build for each character: F fails, and a dot passes. */
    static BuildSource history(String builds) {
        return consumer -> IntStream.range(0, builds.length())
                .forEach(i -> consumer.accept(build(i + 1, builds.charAt(i) == 'F')));
    }

    static FixDetector detectorAfter(String builds) throws InputException {
        FixDetector detector = FixDetector.inMemory();
        history(builds).read(detector::record);
        return detector;
    }

    /** Each build changes one of ten classes, and every third breaks that class's test. */
    static BuildSource changes(int builds) {
        return consumer -> {
            for (int build = 1; build <= builds; build++) {
                List<TestRun> runs = new ArrayList<>();
                for (int part = 0; part < 10; part++) {
                    boolean fails = part == build % 10 && build % 3 == 0;
                    Attempt attempt = fails ? Attempt.failed(new Failure("Error" + build, "", "")) : Attempt.PASSED;
                    runs.add(TestRun.of("shop." + className(part) + "Test#works", attempt));
                }
                consumer.accept(Build.builder(Integer.toString(build), build)
                        .changedFiles(List.of("src/main/java/shop/" + className(build % 10) + ".java"))
                        .report(Report.of(runs))
                        .build());
            }
        };
    }

    private static String className(int part) {
        return part == 0 ? "Pool" : "Part" + (char) ('A' + part);
    }
}
