package io.fixdetect;

import static io.fixdetect.Story.TEST;
import static io.fixdetect.Story.clean;
import static io.fixdetect.Story.firstBuildWith;
import static io.fixdetect.Story.flaky;
import static io.fixdetect.Story.states;
import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.Build;
import io.fixdetect.model.Grouping;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CausalGroupingTest {
    private static final String CART = "shop.CartTest#pays";
    private static final String MAIL = "shop.MailTest#sends";
    private static final String LEAD = clean(30);
    private static final String FLAKE = LEAD + flaky(0.25, 60, 1);

    static List<List<String>> groups(FixDetector detector) {
        return detector.issues().stream()
                .map(issue -> issue.tests().stream().map(TestId::value).toList())
                .toList();
    }

    private static List<Grouping.Reason> reasons(Issue issue) {
        return issue.causes().grouping().symptoms().stream()
                .flatMap(symptom -> symptom.reasons().stream())
                .toList();
    }

    @Test
    void symptomsThatFlakeTogetherAreOneIssueThatSaysWhy() {
        FixDetector detector = Story.of(FLAKE + clean(150))
                .with(CART, FLAKE.replace('F', 'T') + clean(150))
                .with(MAIL, LEAD + flaky(0.25, 210, 2))
                .detector();

        assertThat(groups(detector)).containsExactlyInAnyOrder(List.of(CART, TEST), List.of(MAIL));
        Issue issue = detector.issues().get(0);
        int failures = issue.exposures().failed();
        assertThat(issue.state()).isEqualTo(State.FIXED);
        assertThat(issue.failures()).isEqualTo(2L * failures);
        assertThat(reasons(issue)).singleElement().satisfies(reason -> {
            assertThat(reason.kind()).isEqualTo(Grouping.Kind.FAILS_TOGETHER);
            assertThat(reason.shared()).isEqualTo(new Tally(failures, failures));
        });
    }

    @Test
    void theIdsThatWereAnnouncedLeadToTheMergedIssue() {
        FixDetector detector = FixDetector.inMemory();
        List<Build> builds = Story.of(FLAKE).with(CART, FLAKE).builds();
        builds.subList(0, 31).forEach(detector::record);
        List<String> ids = detector.issues().stream().map(Issue::id).toList();

        builds.subList(31, builds.size()).forEach(detector::record);

        assertThat(ids).hasSize(2);
        assertThat(detector.issues()).extracting(Issue::id).containsExactly(ids.get(0));
        assertThat(detector.issue(ids.get(1))).contains(detector.issues().get(0));
    }

    @Test
    void breaksThatStartTogetherPartWhenOneIsFixedAndGetTheirIdsBack() {
        Story story = Story.of(LEAD + "F".repeat(20) + clean(70)).with(CART, LEAD + "F".repeat(50) + clean(40));
        FixDetector detector = FixDetector.inMemory();
        Map<Integer, List<String>> ids = new HashMap<>();
        for (Build build : story.builds()) {
            detector.record(build);
            ids.put(
                    (int) build.order(),
                    detector.issues().stream().map(Issue::id).toList());
        }

        assertThat(ids.get(50)).hasSize(1);
        assertThat(ids.get(54)).hasSize(2).isEqualTo(ids.get(31)).isEqualTo(ids.get(120));
        assertThat(detector.issues()).extracting(Issue::state).containsOnly(State.FIXED);
        assertThat(detector.issues()).extracting(Issue::lastFailedBuild).containsExactlyInAnyOrder("50", "80");
        assertThat(reasons(detector.issues().get(1)))
                .extracting(Grouping.Reason::kind)
                .containsExactly(Grouping.Kind.PARTED);
    }

    @Test
    void oneSharedBuildMergesNothingHoweverAlike() {
        FixDetector detector = Story.of(LEAD + "F" + clean(200))
                .with(TEST + "Twice", LEAD + "F" + clean(200))
                .with(MAIL, LEAD + "F" + clean(200))
                .detector();

        assertThat(detector.issues()).hasSize(3);
        assertThat(detector.issues())
                .filteredOn(issue -> issue.causes().grouping().related().isPresent())
                .flatExtracting(Issue::tests)
                .containsExactly(new TestId(TEST), new TestId(TEST + "Twice"));
    }

    @Test
    void badBuildsChainNoFlakesTogether() {
        Random random = new Random(1);
        Story story = new Story();
        for (int test = 0; test < 12; test++) {
            StringBuilder outcomes = new StringBuilder();
            for (int build = 0; build < 400; build++) {
                double chance = build % 100 == 50 ? 1 : build % 10 == 5 ? 0.45 : 0.03;
                outcomes.append(random.nextDouble() < chance ? 'F' : '.');
            }
            story.with("shop.Flaky" + test + "Test#runs", outcomes.toString());
        }

        assertThat(story.detector().issues()).hasSize(12);
    }

    @Test
    void frequentFlakesDoNotMergeByChance() {
        Story story = new Story();
        for (int test = 0; test < 10; test++) {
            story.with("shop.Flaky" + test + "Test#runs", flaky(0.5 + test / 25.0, 300, 1000L * test));
        }

        assertThat(story.detector().issues()).hasSize(10);
    }

    @Test
    void aTestThatSharesTwoCausesInTurnDoesNotChainThem() {
        String first = flaky(0.4, 50, 1);
        String second = flaky(0.4, 50, 2);

        FixDetector detector = Story.of(LEAD + first + clean(20) + second)
                .with(CART, LEAD + first + clean(70))
                .with(MAIL, LEAD + clean(70) + second)
                .detector();

        assertThat(groups(detector)).noneMatch(tests -> tests.containsAll(List.of(CART, MAIL)));
    }

    @Test
    void aTestThatIsDisabledWhileTheOthersFailOnIsNotFixedWithThem() {
        FixDetector detector = Story.of(LEAD + "F".repeat(15) + "s".repeat(75))
                .with(CART, LEAD + "F".repeat(30) + clean(60))
                .detector();

        assertThat(detector.issues()).extracting(Issue::state).containsExactly(State.FIXED, State.NOT_RUN);
    }

    @Test
    void aRemovedTestDoesNotHideAFlakeThatItOnceFailedWith() {
        FixDetector detector = Story.of(LEAD + "FFFF" + flaky(0.2, 100, 1))
                .with(CART, LEAD + "FFFF")
                .detector();

        assertThat(detector.issues()).extracting(Issue::state).containsExactly(State.NOT_RUN, State.OPEN);
    }

    @Test
    void regroupingHidesNoReturnOfOneSymptom() {
        FixDetector detector = Story.of(FLAKE + clean(300) + "F")
                .with(CART, FLAKE + clean(301))
                .detector();

        assertThat(groups(detector)).containsExactly(List.of(CART, TEST));
        assertThat(states(detector.issues().get(0))).endsWith(State.FIXED, State.REOPENED);
    }

    @Test
    void oneSymptomIsSplitWhereItsTestsHaveDifferentLives() {
        Story story = Story.of((FLAKE + clean(210)).replace('F', 'T'))
                .with(CART, (LEAD + flaky(0.3, 270, 2)).replace('F', 'T'));

        List<Issue> issues = story.detector().issues();

        assertThat(issues).extracting(Issue::state).containsExactlyInAnyOrder(State.FIXED, State.OPEN);
        assertThat(issues).extracting(Issue::title).containsOnly("TimeoutException in Dialer.connect");
        assertThat(issues.get(0).id()).isEqualTo(Story.of("T").issue().id());
        assertThat(reasons(issues.get(1)))
                .extracting(Grouping.Reason::kind)
                .containsExactly(Grouping.Kind.DIFFERENT_LIFE);
        assertThat(issues)
                .allSatisfy(issue -> assertThat(issue.sample().trace())
                        .contains(issue.tests().get(0).name()));
    }

    @Test
    void aNewTestOfASplitSymptomJoinsThePartThatFailedLastAndStaysThere() {
        Story story = Story.of((FLAKE + clean(210) + "..F.").replace('F', 'T'))
                .with(CART, (LEAD + flaky(0.3, 270, 2) + "F...").replace('F', 'T'))
                .with(MAIL, clean(300) + ".T.T");

        assertThat(story.detector().issues())
                .filteredOn(issue -> issue.tests().contains(new TestId(MAIL)))
                .singleElement()
                .satisfies(issue -> assertThat(issue.tests()).containsOnly(new TestId(CART), new TestId(MAIL)));
    }

    @Test
    void aSymptomThatStrikesTestsAtRandomStaysWhole() {
        Random random = new Random(1);
        Story story = new Story();
        for (int test = 0; test < 60; test++) {
            StringBuilder outcomes = new StringBuilder();
            random.doubles(600).forEach(draw -> outcomes.append(draw < 0.015 ? 'T' : '.'));
            story.with("shop.Remote" + test + "Test#calls", outcomes.toString());
        }

        assertThat(story.detector().issues()).hasSize(1);
    }

    @Test
    void aBuildIsAnExposureToTheDegreeThatTheSymptomsTestsRan() {
        Story both = Story.of(FLAKE + clean(300)).with(CART, FLAKE + clean(300));
        Story half = Story.of(FLAKE + clean(500)).with(CART, FLAKE + "-".repeat(500));

        assertThat(half.issue().tests()).hasSize(2);
        assertThat(half.issue().cleanRuns()).isEqualTo(250);
        assertThat(firstBuildWith(State.FIXED, half.issue()) - FLAKE.length())
                .isEqualTo(2 * (firstBuildWith(State.FIXED, both.issue()) - FLAKE.length()));
    }

    @Test
    void laterBuildsRewriteNoEvent() {
        for (long seed = 0; seed < 5; seed++) {
            FixDetector detector = FixDetector.inMemory();
            Map<String, List<?>> earlier = new HashMap<>();
            for (Build build : tangled(seed).builds()) {
                detector.record(build);
                for (Issue issue : build.order() % 10 == 0 ? detector.issues() : List.<Issue>of()) {
                    List<?> before = earlier.getOrDefault(issue.id(), List.of());
                    assertThat(issue.events().subList(0, before.size())).isEqualTo(before);
                    earlier.put(issue.id(), issue.events());
                }
            }
        }
    }

    /** Three causes, each of which fails some of ten tests in some way for a while. */
    static Story tangled(long seed) {
        Random random = new Random(seed);
        char[][] outcomes = new char[10][];
        for (int test = 0; test < outcomes.length; test++) {
            outcomes[test] = clean(150).toCharArray();
        }
        for (int cause = 0; cause < 3; cause++) {
            int start = random.nextInt(60);
            String life = flaky(random.nextBoolean() ? 1 : 0.4, random.nextInt(3, 50), random.nextLong());
            random.ints(4, 0, outcomes.length).forEach(test -> {
                char way = "FFTUr".charAt(random.nextInt(5));
                for (int build = 0; build < life.length(); build++) {
                    outcomes[test][start + build] = life.charAt(build) == 'F' ? way : outcomes[test][start + build];
                }
            });
        }
        Story story = new Story();
        for (int test = 0; test < outcomes.length; test++) {
            for (int build : random.ints(4, 0, 150).toArray()) {
                outcomes[test][build] = "s--F".charAt(random.nextInt(4));
            }
            story.with("shop.Part" + test % 4 + "Test#case" + test, new String(outcomes[test]));
        }
        return story.always((number, build) ->
                build.commit("c" + number).changedFiles(List.of("shop/Part" + number % 23 + "Test.java")));
    }
}
