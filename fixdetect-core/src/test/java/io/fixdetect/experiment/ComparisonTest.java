package io.fixdetect.experiment;

import static io.fixdetect.Story.clean;
import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.Story;
import io.fixdetect.experiment.Comparison.Contrast;
import io.fixdetect.experiment.Comparison.Effect;
import io.fixdetect.experiment.Comparison.Entry;
import io.fixdetect.experiment.Comparison.Side;
import io.fixdetect.ingest.BuildSource;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Rate;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    private static final String FLAKE = "F..".repeat(15);
    private static final String CLEAN = clean(45);

    private final SplittableRandom random = new SplittableRandom(1);

    private static Comparison compare(Story... sides) throws InputException {
        return Comparison.ofBuilds(
                Stream.of(sides)
                        .map(story -> new Side<BuildSource>("side", story.builds()::forEach))
                        .toList(),
                0.95);
    }

    private static Entry only(Story... sides) throws InputException {
        List<Entry> issues = compare(sides).issues();
        assertThat(issues).hasSize(1);
        return issues.get(0);
    }

    @Test
    void saysWhatIsCausedCuredAndLeft() throws InputException {
        Story control = Story.of(CLEAN).with("a.CuredTest#t", FLAKE).with("a.LeftTest#t", FLAKE);
        Story treatment = Story.of(FLAKE).with("a.CuredTest#t", CLEAN).with("a.LeftTest#t", FLAKE);

        Comparison comparison = compare(control, treatment);

        assertThat(comparison.issues())
                .extracting(issue -> issue.effect() + " " + issue.tests())
                .containsExactly("CAUSED [" + Story.TEST + "]", "CURED [a.CuredTest#t]", "UNDECIDED [a.LeftTest#t]");
        assertThat(comparison.issues().get(0).id())
                .isEqualTo(Story.of(FLAKE).issue().id());
    }

    @Test
    void eachTreatmentIsJudgedAndTheWorstDecides() throws InputException {
        Entry issue = only(Story.of(FLAKE), Story.of(CLEAN), Story.of(FLAKE), Story.of("F".repeat(45)));

        assertThat(issue.treatments())
                .extracting(Contrast::effect)
                .containsExactly(Effect.CURED, Effect.UNDECIDED, Effect.CAUSED);
        assertThat(issue.effect()).isEqualTo(Effect.CAUSED);
    }

    @Test
    void aTestThatIsDisabledOrRunsElsewhereIsNotCured() throws InputException {
        Story control = new Story().with("windows", Story.TEST, FLAKE).with("linux", Story.TEST, CLEAN);

        assertThat(only(Story.of(FLAKE), Story.of("s".repeat(45))).effect()).isEqualTo(Effect.UNDECIDED);
        assertThat(only(control, new Story().with("linux", Story.TEST, CLEAN))
                        .treatments()
                        .get(0)
                        .rate())
                .isEqualTo(Rate.NONE);
    }

    @Test
    void variantsThatNameTheSidesAreCompared() throws InputException {
        Story stable = new Story().with("stable", Story.TEST, CLEAN);

        assertThat(only(stable, new Story().with("canary", Story.TEST, FLAKE)).effect())
                .isEqualTo(Effect.CAUSED);
    }

    @Test
    void aFailureThatPassedOnARetryCountsOnce() throws InputException {
        assertThat(only(Story.of("..."), Story.of("rX.")).treatments().get(0).rate())
                .isEqualTo(new Rate(2, 3));
    }

    @Test
    void aBreakHalfwayThroughABranchIsFoundHoweverManyTestsItHits() throws InputException {
        Story control = new Story();
        Story branch = new Story();
        for (int test = 0; test < 20; test++) {
            control.with("a.B" + test + "Test#t", CLEAN);
            branch.with("a.B" + test + "Test#t", clean(25) + "F".repeat(20));
        }

        assertThat(compare(control, branch).count(Effect.CAUSED)).isEqualTo(20);
    }

    /** Each outcome is drawn anew with the given chance, and else repeats the last. */
    private Story flakes(double change) {
        Story story = new Story();
        for (int test = 0; test < 60; test++) {
            StringBuilder outcomes = new StringBuilder();
            for (boolean fails = false; outcomes.length() < 80; outcomes.append(fails ? 'F' : '.')) {
                fails = random.nextDouble() < change ? random.nextDouble() < 0.25 : fails;
            }
            story.with("a.B" + test + "Test#t", outcomes.toString());
        }
        return story;
    }

    @Test
    void manyIssuesRaiseFewFalseAlarmsEvenInBursts() throws InputException {
        int alarms = 0;
        for (int trial = 0; trial < 10; trial++) {
            Comparison steady = compare(flakes(1), flakes(1));
            Comparison bursty = compare(flakes(0.2), flakes(0.2));
            assertThat(steady.dispersion()).isEqualTo(1);
            assertThat(bursty.dispersion()).isGreaterThan(3);
            alarms += (int) Stream.of(steady, bursty)
                    .filter(one -> one.count(Effect.UNDECIDED) < one.issues().size())
                    .count();
        }
        assertThat(alarms).isLessThanOrEqualTo(1);
    }
}
