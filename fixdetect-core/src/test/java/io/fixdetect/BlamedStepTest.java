package io.fixdetect;

import static io.fixdetect.Story.clean;
import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.ingest.Changes;
import io.fixdetect.ingest.History;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Blame;
import io.fixdetect.model.Blame.Step;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Settings;
import io.fixdetect.view.text.CauseSentences;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is said of the builds that began or ended an issue must agree with its failures and events. */
class BlamedStepTest {
    private static final double[] RATES = {0, 0, 0.01, 0.03, 0.1, 0.3, 0.6, 1};

    private static void check(Issue issue, SoftAssertions softly) {
        List<String> builds = issue.timeline().builds();
        int[] failures = issue.timeline().failedBuilds().toArray();
        int last = failures[failures.length - 1];
        int fixed = issue.events().stream()
                .filter(event -> event.state().hasStopped())
                .mapToInt(event -> builds.indexOf(event.build()))
                .filter(build -> build < last)
                .max()
                .orElse(-1);
        int onset = IntStream.of(failures).filter(build -> build > fixed).min().orElseThrow();
        int quiet = IntStream.of(failures).filter(build -> build < onset).max().orElse(-1) + 1;
        Blame rise = issue.causes().introduced();
        String name = issue.id() + " " + issue.events();

        softly.assertThat(issue.causes().cameBack()).as(name).isEqualTo(fixed >= 0);
        String sentence = CauseSentences.introduced(issue);
        switch (rise.step()) {
            case GOT_WORSE -> {
                softly.assertThat(sentence).as(name).startsWith("Made worse");
                check(issue, rise, onset + 1, last, softly);
            }
            case BEGAN_OR_GOT_WORSE -> {
                softly.assertThat(sentence)
                        .as(name)
                        .startsWith((fixed < 0 ? "Started" : "Restarted") + " or made worse in");
                check(issue, rise, quiet, last, softly);
            }
            default -> {
                softly.assertThat(rise.step()).as(name).isEqualTo(fixed < 0 ? Step.BEGAN : Step.CAME_BACK);
                softly.assertThat(sentence).as(name).startsWith(fixed < 0 ? "Introduced" : "Brought back");
                check(issue, rise, quiet, onset, softly);
            }
        }
        issue.causes().ended().ifPresent(fall -> {
            boolean stopped = !CauseSentences.ended(issue).orElseThrow().startsWith("Improved");
            softly.assertThat(fall.step()).as(name).isEqualTo(stopped ? Step.STOPPED : Step.IMPROVED);
            check(issue, fall, stopped ? last + 1 : failures[0] + 1, stopped ? builds.size() - 1 : last, softly);
        });
    }

    private static void check(Issue issue, Blame blame, int from, int to, SoftAssertions softly) {
        List<String> builds = issue.timeline().builds();
        String name = issue.id() + " " + blame.step() + " " + issue.events();
        softly.assertThat(builds.indexOf(blame.firstBuild()))
                .as(name)
                .isBetween(from, builds.indexOf(blame.lastBuild()));
        softly.assertThat(builds.indexOf(blame.lastBuild())).as(name).isLessThanOrEqualTo(to);
        softly.assertThat(blame.mayBeEarlier() && from > 0).as(name).isFalse();
        blame.commits()
                .forEach(suspect -> softly.assertThat(builds.indexOf(suspect.build()))
                        .as(name)
                        .isBetween(from, to));
    }

    private static Story changing(Story story) {
        return story.always((number, build) -> build.changedFiles(
                List.of(number % 7 == 0 ? "src/main/java/shop/Pool.java" : "web/page" + number + ".js")));
    }

    @Test
    void aLaterRiseIsNotCalledTheBeginning() {
        Issue issue = changing(Story.of(clean(5) + "F" + clean(40) + "F" + clean(22) + "FFFFFFFF"))
                .issue();

        assertThat(CauseSentences.introduced(issue)).startsWith("Made worse by the changes of #70");
    }

    @Test
    void aHigherConfidenceDoesNotMoveTheBeginningPastTheFirstFailure() {
        Story story = changing(Story.of("..F" + clean(14) + "F.....F.......F.....F........F......F"));

        Blame rise = story.into(FixDetector.inMemory(Settings.DEFAULT.withConfidence(0.99)))
                .issues()
                .get(0)
                .causes()
                .introduced();

        assertThat(rise.step()).isEqualTo(Step.BEGAN);
        assertThat(rise.lastBuild()).isIn("1", "2", "3");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.9, 0.95, 0.99})
    void inSimulatedHistories(double confidence) {
        Random random = new Random(Math.round(confidence * 100));
        List<Issue> issues = new ArrayList<>();
        for (int job = 0; job < 12; job++) {
            Story story = changing(new Story());
            for (int test = 0; test < 8; test++) {
                story.with("shop.Pool" + test + "Test#runs", outcomes(random, "FFFT".charAt(test % 4)));
            }
            issues.addAll(story.into(FixDetector.inMemory(Settings.DEFAULT.withConfidence(confidence)))
                    .issues());
        }

        SoftAssertions.assertSoftly(softly -> issues.forEach(issue -> check(issue, softly)));
        assertThat(issues.stream()
                        .flatMap(issue ->
                                Stream.concat(Stream.of(issue.causes().introduced()), issue.causes().ended().stream()))
                        .map(Blame::step))
                .contains(Step.values());
    }

    /** Stretches at different rates, in which the test is skipped now and then. */
    private static String outcomes(Random random, char failure) {
        StringBuilder outcomes = new StringBuilder();
        while (outcomes.length() < 350) {
            double rate = RATES[random.nextInt(RATES.length)];
            for (int left = 1 + random.nextInt(rate == 0 ? 200 : 60); left > 0; left--) {
                outcomes.append(random.nextInt(30) == 0 ? 's' : random.nextDouble() < rate ? failure : '.');
            }
        }
        return outcomes.substring(0, 350);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ozone", "ozone-traces"})
    void inOzone(String name) throws InputException {
        Changes changes = Changes.read(SharedData.require("ci-history/ozone/changes.csv.gz"), warning -> {});
        FixDetector detector = FixDetector.inMemory();
        History.read(
                SharedData.require("ci-history/" + name + "/runs.csv.gz"),
                build -> detector.record(changes.applyTo(build)),
                warning -> {});
        List<Issue> issues = detector.issues();

        assertThat(issues).hasSizeGreaterThan(100);
        SoftAssertions.assertSoftly(softly -> issues.forEach(issue -> check(issue, softly)));
    }
}
