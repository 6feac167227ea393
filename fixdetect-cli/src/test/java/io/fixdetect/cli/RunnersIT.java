package io.fixdetect.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The gate and verify, on what the real pytest and the real JavaScript runners write. */
class RunnersIT {
    private static final int EVERY_ATTEMPT = 99;
    private static final int FIRST_ATTEMPT = 1;
    private static final int NEVER = 0;

    @TempDir
    private Path folder;

    @Test
    void pytestWithoutRetries() throws Exception {
        FlakySuite suite = FlakySuite.pytest(folder);
        learnTheFlake(suite);

        stopsABreakButNotTheFlake(suite);
        confirmsOnlyTheRealFix(suite);
    }

    @Test
    void pytestWithRetriesInParallel() throws Exception {
        FlakySuite suite = FlakySuite.pytest(folder, "--reruns=2", "-n2");
        learnTheFlake(suite);

        stopsABreakButNotTheFlake(suite);
        confirmsOnlyTheRealFix(suite);
    }

    @Test
    void vitestWithoutRetries() throws Exception {
        FlakySuite suite = FlakySuite.vitest(folder, 0);
        learnTheFlake(suite);

        stopsABreakButNotTheFlake(suite);
        confirmsOnlyTheRealFix(suite);
    }

    @Test
    void vitestWithRetries() throws Exception {
        FlakySuite suite = FlakySuite.vitest(folder, 2);
        learnTheFlake(suite);

        stopsABreakButNotTheFlake(suite);
        confirmsOnlyTheRealFix(suite);
    }

    @Test
    void jestHidesNoFailureBehindARetry() throws Exception {
        refutesAChangeThatFixesNothing(FlakySuite.jest(folder));
    }

    @Test
    void mochaHidesNoFailureBehindARetry() throws Exception {
        refutesAChangeThatFixesNothing(FlakySuite.mocha(folder));
    }

    @Test
    void playwrightHidesNoFailureBehindARetry() throws Exception {
        refutesAChangeThatFixesNothing(FlakySuite.playwright(folder));
    }

    @Test
    void aPytestThatStopsAtAKnownFlakeDoesNotPassTheGate() throws Exception {
        FlakySuite suite = FlakySuite.pytest(folder);
        learnTheFlake(suite);
        suite.commitChange("attempts", "tries");

        suite.build(10, "PR-1", EVERY_ATTEMPT).done();
        Cli stopped = suite.build(11, "PR-2", EVERY_ATTEMPT, "-x");

        assertThat(stopped.status()).as(stopped.out()).isEqualTo(1);
        assertThat(stopped.out()).contains("test_opens", "test_closes");
    }

    /** A report may show no failure but one that outlasts the retries. */
    private static void learnTheFlake(FlakySuite suite) throws Exception {
        for (int build = 1; build <= 4; build++) {
            suite.build(build, "main", build % 2 == 1 ? EVERY_ATTEMPT : NEVER);
        }
    }

    private static void stopsABreakButNotTheFlake(FlakySuite suite) throws Exception {
        suite.project().git("checkout", "-q", "-b", "cheaper");
        assertThat(suite.build(10, "PR-1", EVERY_ATTEMPT).done().out()).contains("drains");
        suite.commitChange("90", "80");

        Cli broken = suite.build(11, "PR-1", NEVER);

        assertThat(broken.status()).as(broken.out()).isEqualTo(1);
        assertThat(broken.out()).contains("drains", "new in this branch");
        suite.project().git("checkout", "-q", "main");
    }

    /** Where only first attempts fail, a retry would make every run of either side clean. */
    private static void confirmsOnlyTheRealFix(FlakySuite suite) throws Exception {
        suite.commitComment();
        Cli calm = suite.verify(NEVER, "--max-runs", 1);
        assertThat(calm.out()).as(calm.err()).startsWith("Inconclusive").contains("nothing but comments");
        Cli unlucky = suite.verify(FIRST_ATTEMPT);
        assertThat(unlucky.out()).as(unlucky.err()).startsWith("Fix refuted");

        suite.commitChange("< unlucky", "< 0");

        assertThat(suite.verify(FIRST_ATTEMPT).done().out()).startsWith("Fix confirmed");
    }

    private static void refutesAChangeThatFixesNothing(FlakySuite suite) throws Exception {
        assertThat(suite.build(1, "main", EVERY_ATTEMPT).status()).isEqualTo(1);
        suite.commitChange("attempts", "tries");

        Cli call = suite.verify(FIRST_ATTEMPT, "--max-runs", 1);

        assertThat(call.out()).as(call.err()).startsWith("Fix refuted").doesNotContain("another way");
    }
}
