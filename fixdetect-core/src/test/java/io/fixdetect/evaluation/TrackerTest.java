package io.fixdetect.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.FixDetector;
import io.fixdetect.Story;
import io.fixdetect.decision.Decisions;
import io.fixdetect.gate.ReviewScope;
import io.fixdetect.history.CompactBuild;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Build;
import io.fixdetect.model.Event;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Settings;
import io.fixdetect.model.State;
import io.fixdetect.model.TestId;
import io.fixdetect.owners.CodeOwners;
import io.fixdetect.parameters.IssueParameters;
import io.fixdetect.state.JobState;
import io.fixdetect.symptom.SymptomCache;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roaringbitmap.RoaringBitmap;

class TrackerTest {
    private static final String FLAKE = Story.flaky(0.3, 40, 1);

    private final TestCatalog catalog = new TestCatalog();
    private final Map<String, byte[]> rows = new HashMap<>();
    private final List<String> read = new ArrayList<>();
    private final Map<String, Build> facts = new HashMap<>();

    private Tracker load() {
        return new Tracker(
                new Tracker.Inputs(
                        Settings.DEFAULT, catalog, new Decisions(List.of(), 0.95), facts::get, () -> CodeOwners.NONE),
                new JobState(name -> {
                    read.add(name);
                    return Optional.ofNullable(rows.get(name));
                }));
    }

    /** Loads and saves the state around some builds. */
    private void advance(List<Build> builds) {
        read.clear();
        Tracker tracker = load();
        for (Build build : builds) {
            facts.put(build.id(), build);
            tracker.advance(CompactBuild.of(build, catalog, new SymptomCache()), ReviewScope.WHOLE);
        }
        tracker.state()
                .changes()
                .toList()
                .forEach(row ->
                        rows.compute(row.getKey(), (name, old) -> row.getValue().orElse(null)));
    }

    private long issuesRead() {
        return read.stream().filter(name -> name.contains(".issue/")).count();
    }

    /** Each test fails once, in the build of its number. */
    private static Story oneIssueABuild(int issues, int builds) {
        Story story = new Story();
        for (int i = 0; i < issues; i++) {
            story.with("a.T" + i + "Test#works", Story.clean(i) + "F" + Story.clean(builds - i - 1));
        }
        return story;
    }

    @Test
    void aBuildReadsOnlyTheIssuesThatAreDue() {
        List<Build> builds = oneIssueABuild(300, 400).builds();
        advance(builds.subList(0, 390));

        for (Build build : builds.subList(390, 400)) {
            advance(List.of(build));
            assertThat(issuesRead()).isLessThan(2 * IssueParameters.LOOKS_PER_BUILD);
        }
        assertThat(load().conclusions()
                        .analysis(new RoaringBitmap(), Instant.EPOCH)
                        .issues())
                .hasSize(300)
                .allSatisfy(issue ->
                        assertThat(issue.cleanRuns()).isEqualTo(400 - Integer.parseInt(issue.firstFailedBuild())));
    }

    @ParameterizedTest
    @CsvSource({"s,1201", "-,1205"})
    void aSleepingIssueNoticesOnTimeThatItsTestStopsAndResumes(String gone, int noticed) {
        Issue issue = Story.of("F" + Story.clean(1199) + gone.repeat(99) + Story.clean(3))
                .with("a.B#c", Story.clean(1302))
                .issue();

        assertThat(issue.events())
                .containsExactly(
                        new Event("1", State.OPEN),
                        new Event("101", State.DORMANT),
                        new Event("" + noticed, State.NOT_RUN),
                        new Event("1300", State.DORMANT));
    }

    @Test
    void aSleepingIssueSeesAChangeToItsTest() {
        Story story = oneIssueABuild(200, 250).with(Story.TEST, Story.clean(180) + "F" + Story.clean(69));
        double before = confidenceIn(story);

        story.at(243, build -> build.changedFiles(List.of("src/test/java/shop/PoolTest.java")));

        assertThat(confidenceIn(story)).isGreaterThan(before + 0.02);
    }

    private static double confidenceIn(Story story) {
        return story.detector().issues().stream()
                .filter(issue -> issue.tests().contains(new TestId(Story.TEST)))
                .findFirst()
                .orElseThrow()
                .confidence();
    }

    @Test
    void whatAnIssueSleptThroughIsCountedExactly() {
        String silence = (Story.clean(400) + "TTT" + Story.clean(90) + "--" + "s").repeat(6) + ".";
        Issue issue = Story.of(FLAKE + silence)
                .with("a.B#c", Story.clean(FLAKE.length() + silence.length()))
                .issue();

        assertThat(issue.cleanRuns()).isEqualTo(6 * 490 + 1);
        assertThat(issue.timeline()
                        .exposedBuilds()
                        .filter(build -> build >= FLAKE.length())
                        .toArray())
                .containsExactly(IntStream.range(0, silence.length())
                        .filter(build -> silence.charAt(build) == '.')
                        .map(build -> build + FLAKE.length())
                        .toArray());
    }

    @Test
    void readingChangesNothingThatIsConcludedLater() {
        Story story = oneIssueABuild(80, 250).with(Story.TEST, FLAKE + Story.clean(210));
        FixDetector watched = FixDetector.inMemory();
        for (Build build : story.builds()) {
            watched.record(build);
            if (build.order() % 25 == 0) {
                assertThat(watched.issues()).isNotEmpty();
            }
        }

        assertThat(watched.analysis()).isEqualTo(story.detector().analysis());
    }

    @Test
    void theIssuesOfAStormKeepNoFilterAndStillGetTheirVerdicts() {
        Story story = new Story();
        for (int i = 0; i < 400; i++) {
            story.with("a.T" + i + "Test#works", i < 120 ? ".F" + Story.clean(110) : Story.clean(112));
        }
        story.with("a.Broken#works", ".TTTTTTT" + Story.clean(104));
        List<Build> builds = story.builds();

        advance(builds.subList(0, 3));

        assertThat(rows.entrySet())
                .filteredOn(row -> row.getKey().contains(".issue/"))
                .hasSize(121)
                .allSatisfy(row -> assertThat(row.getValue().length).isLessThan(2000));
        builds.subList(3, 112).forEach(build -> advance(List.of(build)));
        Analysis analysis = load().conclusions().analysis(new RoaringBitmap(), Instant.EPOCH);
        assertThat(analysis.issues())
                .filteredOn(issue -> issue.state() == State.DORMANT)
                .hasSize(120);
        assertThat(analysis.issues())
                .filteredOn(issue -> issue.state() == State.FIXED)
                .hasSize(1);
        assertThat(analysis).isEqualTo(story.detector().analysis());
    }
}
