package io.fixdetect.benchmarks.store;

import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Builds of 50,000 tests, each on a new commit. With flakes, another test starts to fail one run in ten every 20 builds
 * and is fixed 200 builds later, so that issues pile up over the years as they do in a real job.
 */
public final class LargeJob {
    private static final int TESTS = 50_000;
    private static final int BUILDS_PER_FLAKE = 20;
    private static final int FLAKE_LIFE = 200;
    private static final double FLAKE_RATE = 0.1;
    private static final int FRAMES = 60;

    private final boolean flakes;
    private boolean oneOffs;
    private final List<TestRun> untimed = new ArrayList<>();

    LargeJob(boolean flakes) {
        this(flakes, TESTS);
    }

    /** With another number of tests. */
    public LargeJob(boolean flakes, int tests) {
        this.flakes = flakes;
        for (int test = 0; test < tests; test++) {
            String name =
                    "com.example.shop.module" + test / 1000 + ".Feature" + test / 10 + "Test#handlesCase" + test % 10;
            untimed.add(TestRun.of(name, Attempt.PASSED));
        }
    }

    /** Every second build also has a failure that is never seen again, so that 10,000 builds leave over 5,000 issues. */
    public LargeJob withOneOffs() {
        oneOffs = true;
        return this;
    }

    /** Durations are spread evenly in their logarithm from 1 ms to 100 s, which compresses worse than real ones do. */
    public Build build(int number, boolean timed) {
        SplittableRandom random = new SplittableRandom(number);
        List<TestRun> runs = new ArrayList<>(untimed);
        for (int flake = Math.max(0, number - FLAKE_LIFE) / BUILDS_PER_FLAKE;
                flake <= number / BUILDS_PER_FLAKE;
                flake++) {
            if (flakes && random.nextDouble() < FLAKE_RATE) {
                int index = flake * 97 % runs.size();
                runs.set(index, failed(runs.get(index).test(), number, flake / runs.size()));
            }
        }
        if (oneOffs && number % 2 == 0) {
            int index = random.nextInt(runs.size());
            runs.set(index, failed(runs.get(index).test(), number, -number));
        }
        if (timed) {
            runs.replaceAll(run -> new TestRun(run.test(), run.attempts(), Optional.of(Duration.ofNanos((long)
                    Math.pow(10, random.nextDouble(6, 11))))));
        }
        return Build.builder(Integer.toString(number), number)
                .commit(commit(number))
                .parents(List.of(commit(number - 1)))
                .changedFiles(List.of("src/main/java/com/example/shop/Service" + random.nextInt(5000) + ".java"))
                .report(Report.of(runs))
                .build();
    }

    private static String commit(int number) {
        return HexFormat.of().toHexDigits(new SplittableRandom(number).nextLong());
    }

    /** A test that had an earlier flake fails with another exception, which makes a new issue. */
    private static TestRun failed(TestId test, int build, int earlierFlakes) {
        String type = earlierFlakes == 0
                ? "java.lang.AssertionError"
                : "org.example.Assertion" + Integer.toUnsignedString(earlierFlakes, 36) + "Error";
        String message = "expected: <0> but was: <" + build + ">";
        StringBuilder trace = new StringBuilder(type + ": " + message);
        trace.append("\n\tat " + test.className() + "." + test.name() + "(FeatureTest.java:42)");
        for (int frame = 0; frame < FRAMES; frame++) {
            trace.append("\n\tat org.junit.platform.engine.Node" + frame + ".execute(Node" + frame + ".java:95)");
        }
        return TestRun.of(test.value(), Attempt.failed(new Failure(type, message, trace.toString())));
    }
}
