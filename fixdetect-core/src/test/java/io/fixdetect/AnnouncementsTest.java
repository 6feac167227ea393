package io.fixdetect;

import static io.fixdetect.Story.TEST;
import static io.fixdetect.Story.clean;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Build;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Logged;
import io.fixdetect.model.Report;
import io.fixdetect.model.State;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Transition;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The log must always add up to how the issues stand, whatever has changed them. */
class AnnouncementsTest {
    private static final String OTHER = "shop.CartTest#pays";

    private StoredDetector store;

    @BeforeEach
    void createStore(@TempDir Path folder) {
        store = FixDetector.stored(folder.resolve("job.db"));
    }

    private Map<String, State> told() {
        Map<String, State> states = new TreeMap<>();
        for (Logged<Transition> entry : store.announcements()) {
            Transition event = entry.value();
            assertThat(event.from()).as("%s", event).isEqualTo(Optional.ofNullable(states.get(event.issue())));
            states.compute(event.issue(), (id, before) -> event.endsIssue() ? null : event.to());
        }
        return states;
    }

    private Map<String, State> standing() {
        return store.issues().stream().collect(Collectors.toMap(Issue::id, Issue::state));
    }

    private Transition latest() {
        return store.announcements().get(store.announcements().size() - 1).value();
    }

    @Test
    void aLateFailureTakesAFixBackAndRewritesNothing() {
        Story.of("FFFFFF" + clean(40)).into(store);
        List<Logged<Transition>> before = store.announcements();
        List<Build> corrected = Story.of("FFFFFF" + clean(3) + "F" + clean(36)).builds();

        assertThat(store.record(corrected.get(0)).transitions()).isEmpty();
        assertThat(store.record(corrected.get(9)).transitions())
                .extracting(Transition::from, Transition::to)
                .containsExactly(tuple(Optional.of(State.FIXED), State.CONFIRMING));
        assertThat(store.announcements().subList(0, before.size())).isEqualTo(before);
        assertThat(told()).isEqualTo(standing());
    }

    @Test
    void aMergeNamesTheSurvivorAndUndoingItBringsTheIssueBack() {
        Story.of("F...F").with(OTHER, ".T.T.").into(store);
        List<Issue> issues = store.issues();

        long merge = store.decide(
                        new Decision.Merge(issues.get(0).id(), issues.get(1).id()))
                .number();

        assertThat(latest().issue()).isEqualTo(issues.get(0).id());
        assertThat(latest().mergedInto()).contains(issues.get(1).id());
        assertThat(store.issues())
                .extracting(Issue::title)
                .containsExactly(issues.get(1).title());
        store.undo(merge);
        assertThat(told()).isEqualTo(standing()).hasSize(2);
        assertThat(store.issues()).isEqualTo(issues);
    }

    @Test
    void aMergeLeavesTheStatesOfOtherIssuesAlone() {
        Story.of("FFFFFF" + clean(14))
                .with(OTHER, ".T.T....T...T......T")
                .with("a.B#c", "U...U..U....U..U..U.")
                .into(store);
        Map<String, Issue> byTest = store.issues().stream()
                .collect(Collectors.toMap(issue -> issue.tests().get(0).value(), issue -> issue));

        store.decide(
                new Decision.Merge(byTest.get(OTHER).id(), byTest.get("a.B#c").id()));

        assertThat(store.issue(byTest.get(TEST).id()).orElseThrow().events())
                .isEqualTo(byTest.get(TEST).events());
    }

    @Test
    void anIssueThatTurnsOutToBeAnOutageIsWithdrawn() {
        List<Build> builds = ExposureTest.suite(30, ".F").with(TEST, ".T").builds();
        store.record(builds.get(0));
        Report all = builds.get(1).reports().get(0);
        store.record(builds.get(1).toBuilder()
                .reports(List.of(Report.of(all.runs().subList(30, 31))))
                .build());
        assertThat(told()).hasSize(1);

        store.record(builds.get(1).toBuilder()
                .reports(List.of(Report.of(all.runs().subList(0, 30)).withShard("b")))
                .build());

        assertThat(latest().withdrawn()).isTrue();
        assertThat(told()).isEmpty();
    }

    @Test
    void anIssueThatOnlyGetsAnotherIdIsMergedIntoThatAndNotWithdrawn() {
        Story.of("F...F").into(store);
        String id = store.issues().get(0).id();

        store.undo(store.decide(new Decision.Rename(new TestId(TEST), new TestId(OTHER)))
                .number());

        assertThat(latest().mergedInto()).contains(id);
        assertThat(told()).isEqualTo(standing());
    }

    @Test
    void whatIsSplitOffAfterAMergeHasItsOwnTitle() {
        List<Issue> issues = Story.of("F...F").with(OTHER, ".T.T.").into(store).issues();
        store.decide(new Decision.Merge(issues.get(1).id(), issues.get(0).id()));

        store.decide(new Decision.Split(issues.get(0).id(), List.of(new TestId(OTHER))));

        assertThat(latest().title()).isEqualTo(issues.get(1).title());
    }

    @Test
    void anImportAnnouncesNothingAndTheNextBuildPutsRightWhatWasTold() throws InputException {
        List<Build> builds = Story.of("FFFFFF" + clean(41))
                .with(OTHER, clean(10) + "T" + clean(36))
                .builds();
        builds.subList(0, 6).forEach(store::record);
        store.importFrom(builds.subList(6, 46)::forEach);
        assertThat(store.announcements()).hasSize(1);

        assertThat(store.record(builds.get(46)).transitions())
                .extracting(Transition::from, Transition::to)
                .containsExactly(tuple(Optional.of(State.OPEN), State.FIXED));
    }

    @Test
    void aReaderGetsEachEventUntilItHasNotedIt() {
        Story.of("FFFFFF" + clean(40)).into(store);
        List<Logged<Transition>> all = store.announcements();

        assertThat(store.undelivered("chat")).isEqualTo(all).hasSize(3);
        store.markDelivered("chat", all.get(1).number());
        store.markDelivered("chat", all.get(0).number());
        assertThat(store.undelivered("chat")).containsExactly(all.get(2));
        assertThat(store.undelivered("tickets")).isEqualTo(all);
    }

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("fixdetect.seeds", 4));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void afterAnyBuildsAndDecisionsTheLogAddsUpAndRecomputingChangesNothing(long seed) {
        RandomJob job = new RandomJob(seed);
        for (int step = 0; step < 30; step++) {
            Build build = job.nextBuild();
            if (store.record(build).open()) {
                store.finish(build.id());
            }
            List<Issue> issues = job.oneIn(2) ? store.issues() : List.of();
            if (!issues.isEmpty()) {
                store.decide(job.nextDecision(issues));
                if (job.oneIn(4)) {
                    store.undo(
                            store.decisions().get(store.decisions().size() / 2).number());
                }
            }
        }

        assertThat(told()).isEqualTo(standing());
        assertThat(store.analysis()).isEqualTo(store.recompute());
    }
}
