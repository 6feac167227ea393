package io.fixdetect;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.Event;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.model.TestId;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The promise of FIXED, on a job whose truth is known: at a confidence of 95%, at most one verdict in twenty is wrong. */
class CalibrationTest {
    private static final int ISSUES = 200;
    private static final int BUILDS = 900;

    @ParameterizedTest
    @CsvSource({"1,false", "2,true"})
    void fixedIsWrongNoMoreOftenThanItSaysAndStillComes(long seed, boolean bursty) {
        Random random = new Random(seed);
        Story story = new Story();
        Map<TestId, Integer> fixedAt = new HashMap<>();
        for (int i = 0; i < ISSUES; i++) {
            int start = random.nextInt(300);
            int fix = random.nextInt(3) == 0 ? BUILDS : start + 50 + random.nextInt(250);
            fixedAt.put(new TestId("a.T" + i + "Test#works"), fix);
            story.with("a.T" + i + "Test#works", outcomes(start, fix, bursty, random));
        }

        int verdicts = 0;
        int wrong = 0;
        int confirmed = 0;
        for (Issue issue : story.detector().issues()) {
            int fix = issue.tests().stream().mapToInt(fixedAt::get).max().orElseThrow();
            for (Event event : issue.events()) {
                verdicts += event.state() == State.FIXED ? 1 : 0;
                wrong += event.state() == State.FIXED && Integer.parseInt(event.build()) <= fix ? 1 : 0;
            }
            confirmed +=
                    fix < BUILDS && issue.state() == State.FIXED ? issue.tests().size() : 0;
        }

        long fixes = fixedAt.values().stream().filter(fix -> fix < BUILDS).count();
        assertThat((double) wrong / verdicts)
                .as("%d wrong of %d", wrong, verdicts)
                .isLessThanOrEqualTo(0.05);
        assertThat((double) confirmed / fixes)
                .as("%d confirmed of %d", confirmed, fixes)
                .isGreaterThan(0.85);
    }

    /** A bursty test has nearly all of its failures in spells of about ten builds, which take a quarter of the time. */
    private static String outcomes(int start, int fix, boolean bursty, Random random) {
        double rate = 0.04 * Math.pow(5, random.nextDouble());
        StringBuilder outcomes = new StringBuilder();
        boolean inSpell = true;
        for (int build = 0; build < BUILDS; build++) {
            inSpell ^= random.nextDouble() < (inSpell ? 1 / 10.0 : 1 / 30.0);
            double now = bursty ? (inSpell ? 3.7 : 0.1) * rate : rate;
            outcomes.append(build >= start && build < fix && random.nextDouble() < now ? 'F' : '.');
        }
        return outcomes.toString();
    }
}
