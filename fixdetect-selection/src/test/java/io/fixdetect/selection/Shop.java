package io.fixdetect.selection;

import io.fixdetect.ingest.BuildSource;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.selection.code.Codebase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

/** A job of 40 test classes. Every fourth change to a part is a pull request that breaks the test of the part seven further on. */
final class Shop implements BuildSource {
    static final int PARTS = 40;

    final List<Build> builds = new ArrayList<>();
    private final Random random;

    Shop(long seed) {
        random = new Random(seed);
    }

    static String name(int part) {
        return "Part" + (char) ('A' + part / 26) + (char) ('a' + part % 26);
    }

    static String test(int part) {
        return "shop." + name(part) + "Test";
    }

    static String source(int part) {
        return "src/main/java/shop/" + name(part) + ".java";
    }

    static String testSource(int part) {
        return "src/test/java/shop/" + name(part) + "Test.java";
    }

    static Attempt failure(String message) {
        return Attempt.failed(new Failure("java.lang.AssertionError", message, ""));
    }

    /** Changes only the first twenty parts. */
    Shop work(int count) {
        return work(count, part -> List.of(Attempt.PASSED));
    }

    Shop work(int count, IntFunction<List<Attempt>> otherwise) {
        for (int i = 0; i < count; i++) {
            int changed = random.nextInt(20);
            boolean faulty = random.nextInt(4) == 0;
            Attempt fault = failure("wrong total");
            build(
                    List.of(source(changed)),
                    part -> faulty && part == changed + 7 ? List.of(fault) : otherwise.apply(part));
            if (faulty) {
                onBranch(builds.size() - 1, "PR-" + builds.size());
            }
        }
        return this;
    }

    /** A part with no attempts does not run. The even parts' tests take 100 times as long. */
    Shop build(List<String> changed, IntFunction<List<Attempt>> attempts) {
        List<TestRun> runs = new ArrayList<>();
        for (int part = 0; part < PARTS; part++) {
            List<Attempt> own = attempts.apply(part);
            if (!own.isEmpty()) {
                runs.add(new TestRun(
                        new TestId(test(part) + "#works"),
                        own,
                        Optional.of(Duration.ofSeconds(part % 2 == 0 ? 100 : 1))));
            }
        }
        int number = builds.size() + 1;
        builds.add(Build.builder("" + number, number)
                .changedFiles(changed)
                .report(Report.of(runs))
                .build());
        return this;
    }

    Shop onBranch(int build, String branch) {
        builds.set(build, builds.get(build).toBuilder().branch(branch).build());
        return this;
    }

    Shop edit(int from, UnaryOperator<Report> change) {
        builds.subList(from, builds.size())
                .replaceAll(build -> build.toBuilder()
                        .reports(build.reports().stream().map(change).toList())
                        .build());
        return this;
    }

    @Override
    public void read(Consumer<Build> consumer) {
        builds.forEach(consumer);
    }

    Training train(Goal goal) throws InputException {
        return Trainer.train(Past.of(this), Codebase.UNKNOWN, Plan.of(goal));
    }

    static Goal budget(double share) {
        return Goal.budget(Goal.Cost.TESTS, share);
    }
}
