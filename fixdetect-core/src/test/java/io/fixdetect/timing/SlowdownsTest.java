package io.fixdetect.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.fixdetect.changepoint.Signals;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SlowdownsTest {
    private final SplittableRandom random = new SplittableRandom(1);
    private final Slowdowns slowdowns = new Slowdowns();

    private TestRun run(String name, double seconds, Attempt... attempts) {
        return new TestRun(
                new TestId("a.B#" + name),
                attempts.length == 0 ? List.of(Attempt.PASSED) : List.of(attempts),
                Optional.of(Duration.ofMillis(Math.round(1000 * seconds * Math.exp(0.08 * random.nextGaussian())))));
    }

    private List<Slowdown> after(int builds, IntFunction<UnaryOperator<Build.Builder>> content) {
        for (int n = 0; n < builds; n++) {
            slowdowns.accept(content.apply(n)
                    .apply(Build.builder("" + n, n).commit("c" + n))
                    .build());
        }
        return slowdowns.find(Slowdowns.USUAL_RATIO, Slowdowns.USUAL_INCREASE);
    }

    @Test
    void reportsOnlyStepsUpThatMatterAndStillHold() {
        Attempt failed = Attempt.failed(Failure.UNKNOWN);
        List<Slowdown> found = after(
                330,
                n -> build -> build.report(Report.of(List.of(
                        run("slower", n < 270 ? 2 : 4),
                        run("muchSlower", n < 300 ? 10 : 20),
                        run("steady", 5),
                        run("faster", n < 270 ? 4 : 2),
                        run("recovered", n / 20 == 13 ? 6 : 2),
                        run("dipped", n / 10 == 25 ? 0.01 : 2),
                        run("twice", n < 200 ? 1 : n < 260 ? 1.5 : 2.5),
                        run("spiked", n % 50 == 29 ? 60 : 2),
                        run("tiny", n < 270 ? 0.002 : 0.02),
                        run("tooRecent", n < 327 ? 2 : 8),
                        n < 270 ? run("timesOut", 1) : run("timesOut", 30, failed),
                        n < 270 ? run("retried", 1) : run("retried", 2, failed, Attempt.PASSED)))));

        assertThat(found)
                .extracting(each -> each.test().name() + " " + each.build())
                .containsExactly("muchSlower 300", "slower 270", "twice 260", "twice 200");
        assertThat(found.get(1).commit()).contains("c270");
        assertThat(found.get(1).runsSince()).isEqualTo(60);
        assertThat(found.get(1).added().toMillis()).isCloseTo(2000L, within(150L));
    }

    @Test
    void seldomListsATestWhoseDurationsOnlyDrift() {
        List<double[]> tests = IntStream.range(0, 300)
                .mapToObj(seed -> Signals.durations(seed, 100, 0.4, 0.5, i -> 2))
                .toList();

        List<Slowdown> found = after(
                100,
                n -> build -> build.report(Report.of(IntStream.range(0, tests.size())
                        .mapToObj(i -> run("t" + i, tests.get(i)[n]))
                        .toList())));

        assertThat(found).hasSizeLessThanOrEqualTo(6);
    }

    @Test
    void keepsVariantsApartAndSideBranchesOut() {
        List<Slowdown> found = after(
                120,
                n -> build -> build.branch(n < 90 ? "origin/main" : "feature")
                        .report(Report.of(List.of(run("t", n < 90 ? 1 : 9))).withVariant("linux"))
                        .report(Report.of(List.of(run("t", n < 40 ? 3 : 6))).withVariant("windows")));

        assertThat(found).extracting(Slowdown::variant).containsExactly("windows");
        assertThat(slowdowns.builds()).isEqualTo(90);
    }
}
