package io.fixdetect.benchmarks.selection;

import io.fixdetect.ingest.BuildSource;
import io.fixdetect.ingest.TestsCsv;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.selection.code.Codebase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A job whose regressions are known. One change in six breaks tests that use a changed file: its own, and three of the
 * tenth of all tests that cut across the code. Another twelfth of the tests flake, and half of those are retried.
 */
final class SimulatedProject implements BuildSource {
    private static final int TESTS_PER_MODULE = 50;
    private static final int USERS_PER_FILE = 3;
    private static final double FLAKE_RATE = 0.04;
    private static final List<String> WORDS = List.of(
            "Cart Order Price Stock User Mail Cache Index Query Token Batch Route Audit Quota Image Parser Writer Client Store Pool Rule Event"
                    .split(" "));

    private final long seed;
    private final int builds;
    private final List<String> classes = new ArrayList<>();
    private final List<TestId> tests = new ArrayList<>();
    private final List<List<Integer>> users = new ArrayList<>();
    private final Map<String, Set<TestId>> regressions = new HashMap<>();

    SimulatedProject(long seed, int size, int builds) {
        this.seed = seed;
        this.builds = builds;
        Random random = new Random(seed);
        for (int i = 0; i < size; i++) {
            classes.add("shop.part" + i / TESTS_PER_MODULE + '.' + word(random) + word(random) + i);
            tests.add(new TestId(classes.get(i) + "Test"));
        }
        for (int file = 0; file < size; file++) {
            int module = file / TESTS_PER_MODULE * TESTS_PER_MODULE;
            users.add(IntStream.generate(() ->
                            random.nextBoolean() ? module + random.nextInt(TESTS_PER_MODULE) : random.nextInt(size))
                    .limit(USERS_PER_FILE)
                    .mapToObj(test -> test / 10 * 10)
                    .toList());
        }
    }

    private static String word(Random random) {
        return WORDS.get(random.nextInt(WORDS.size()));
    }

    String pathOf(int file, String sourceSet, String suffix) {
        return "part" + file / TESTS_PER_MODULE + "/src/" + sourceSet + "/java/"
                + classes.get(file).replace('.', '/') + suffix + ".java";
    }

    Codebase codebase() {
        return Codebase.UNKNOWN.withTests(IntStream.range(0, tests.size())
                .mapToObj(i -> new TestsCsv.Row(tests.get(i), pathOf(i, "test", "Test"), Optional.empty()))
                .toList());
    }

    /** Known once the build has been read. */
    Set<TestId> regressionsIn(String build) {
        return regressions.getOrDefault(build, Set.of());
    }

    @Override
    public void read(Consumer<Build> consumer) {
        Random random = new Random(seed + 1);
        for (int number = 1; number <= builds; number++) {
            List<Integer> changed =
                    random.ints(1 + random.nextInt(4), 0, tests.size()).boxed().toList();
            Set<TestId> broken = new HashSet<>();
            if (random.nextInt(6) == 0) {
                Stream.concat(Stream.of(changed.get(0)), users.get(changed.get(0)).stream())
                        .filter(unused -> random.nextBoolean())
                        .forEach(test -> broken.add(tests.get(test)));
            }
            String id = Integer.toString(number);
            regressions.put(id, broken);
            Failure fault = new Failure(
                    "java.lang.AssertionError", word(random) + " lacks its " + word(random) + " " + word(random), "");
            consumer.accept(Build.builder(id, number)
                    .changedFiles(changed.stream()
                            .map(file -> pathOf(file, "main", ""))
                            .toList())
                    .report(Report.of(IntStream.range(0, tests.size())
                            .mapToObj(test -> new TestRun(
                                    tests.get(test),
                                    broken.contains(tests.get(test))
                                            ? List.of(Attempt.failed(fault))
                                            : unbroken(test, random),
                                    Optional.empty()))
                            .toList()))
                    .build());
        }
    }

    private static List<Attempt> unbroken(int test, Random random) {
        if (test % 12 != 1 || random.nextDouble() > FLAKE_RATE) {
            return List.of(Attempt.PASSED);
        }
        Attempt flake = Attempt.failed(new Failure("java.net.SocketTimeoutException", "Read timed out", ""));
        return test % 24 == 1 ? List.of(flake, Attempt.PASSED) : List.of(flake);
    }
}
