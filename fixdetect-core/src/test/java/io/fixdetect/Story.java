package io.fixdetect;

import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Event;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Report;
import io.fixdetect.model.State;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * A history written as one character per build and test: {@code .} passes, {@code F} fails, {@code r} fails and passes
 * on a retry, {@code X} fails three attempts, {@code T} and {@code U} fail with one of two exceptions that all tests
 * share, {@code s} is skipped and {@code -} is absent. Builds are numbered from 1.
 */
public final class Story {
    public static final String TEST = "shop.PoolTest#drains";

    private record Line(String variant, String test, String outcomes) {}

    private final List<Line> lines = new ArrayList<>();
    private final Map<Integer, Consumer<Build.Builder>> facts = new HashMap<>();
    private BiConsumer<Integer, Build.Builder> everyBuild = (number, build) -> {};

    public static Story of(String outcomes) {
        return new Story().with(TEST, outcomes);
    }

    public static String clean(int runs) {
        return ".".repeat(runs);
    }

    /** Starts and ends with a failure. */
    public static String flaky(double rate, int runs, long seed) {
        Random random = new Random(seed);
        StringBuilder outcomes = new StringBuilder("F");
        while (outcomes.length() < runs - 1) {
            outcomes.append(random.nextDouble() < rate ? 'F' : '.');
        }
        return outcomes + "F";
    }

    public static List<State> states(Issue issue) {
        return issue.events().stream().map(Event::state).toList();
    }

    /** The number of the first build at which the issue had the state. */
    public static int firstBuildWith(State state, Issue issue) {
        return issue.events().stream()
                .filter(event -> event.state() == state)
                .mapToInt(event -> Integer.parseInt(event.build()))
                .findFirst()
                .orElseThrow(() -> new AssertionError("never " + state + ": " + issue.events()));
    }

    public Story with(String test, String outcomes) {
        return with("", test, outcomes);
    }

    public Story with(String variant, String test, String outcomes) {
        lines.add(new Line(variant, test, outcomes));
        return this;
    }

    public Story at(int number, Consumer<Build.Builder> fact) {
        facts.merge(number, fact, Consumer::andThen);
        return this;
    }

    /** Applied before {@link #at}. */
    public Story always(BiConsumer<Integer, Build.Builder> fact) {
        everyBuild = fact;
        return this;
    }

    public List<Build> builds() {
        int length =
                lines.stream().mapToInt(line -> line.outcomes.length()).max().orElse(0);
        List<Build> builds = new ArrayList<>();
        for (int number = 1; number <= length; number++) {
            Map<String, List<TestRun>> variants = new TreeMap<>();
            for (Line line : lines) {
                List<TestRun> runs = variants.computeIfAbsent(line.variant, unused -> new ArrayList<>());
                if (number <= line.outcomes.length() && line.outcomes.charAt(number - 1) != '-') {
                    runs.add(run(line.test, line.outcomes.charAt(number - 1), number));
                }
            }
            Build.Builder build = Build.builder(Integer.toString(number), number);
            variants.forEach((variant, runs) -> build.report(Report.of(runs).withVariant(variant)));
            everyBuild.accept(number, build);
            facts.getOrDefault(number, unused -> {}).accept(build);
            builds.add(build.build());
        }
        return builds;
    }

    public <D extends FixDetector> D into(D detector) {
        builds().forEach(detector::record);
        return detector;
    }

    public FixDetector detector() {
        return into(FixDetector.inMemory());
    }

    public BuildReview lastReview() {
        FixDetector detector = FixDetector.inMemory();
        BuildReview last = null;
        for (Build build : builds()) {
            last = detector.record(build);
        }
        return last;
    }

    /** The first issue. */
    public Issue issue() {
        return detector().issues().get(0);
    }

    private static TestRun run(String test, char outcome, int build) {
        TestId id = new TestId(test);
        String file = id.className().substring(id.className().lastIndexOf('.') + 1) + ".java";
        String testFrame = "\n\tat " + id.className() + "." + id.name() + "(" + file + ":" + build + ")";
        Attempt assertion = failed("java.lang.AssertionError", "expected:<0> but was:<" + build + ">", testFrame);
        return switch (outcome) {
            case '.' -> TestRun.of(test, Attempt.PASSED);
            case 's' -> TestRun.of(test, Attempt.SKIPPED);
            case 'F' -> TestRun.of(test, assertion);
            case 'r' -> TestRun.of(test, assertion, Attempt.PASSED);
            case 'X' -> TestRun.of(test, assertion, assertion, assertion);
            case 'T' ->
                TestRun.of(
                        test,
                        failed(
                                "java.util.concurrent.TimeoutException",
                                "no connection after " + build + " ms",
                                "\n\tat shop.net.Dialer.connect(Dialer.java:9)" + testFrame));
            case 'U' ->
                TestRun.of(
                        test,
                        failed(
                                "java.io.IOException",
                                "ledger is locked",
                                "\n\tat shop.Ledger.open(Ledger.java:4)" + testFrame));
            default -> throw new IllegalArgumentException("no such outcome: " + outcome);
        };
    }

    private static Attempt failed(String type, String message, String frames) {
        return Attempt.failed(new Failure(type, message, type + ": " + message + frames));
    }
}
