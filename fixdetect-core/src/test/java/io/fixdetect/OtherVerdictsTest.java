package io.fixdetect;

import static io.fixdetect.Story.clean;
import static io.fixdetect.Story.flaky;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Build;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Event;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Logged;
import io.fixdetect.model.State;
import io.fixdetect.model.TestId;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a job has learnt from one issue bears on all others, yet no decision about one may take back another's verdict. */
class OtherVerdictsTest {
    private static final String OLD = "shop.OldTest#runs";
    private static final String NEW = "shop.NewTest#runs";

    @TempDir
    private Path folder;

    private static Issue withTest(StoredDetector store, String test) {
        return store.issues().stream()
                .filter(issue -> issue.tests().contains(new TestId(test)))
                .findFirst()
                .orElseThrow();
    }

    /** The last failure before each confirmation of a fix, for the issues that no decision here is about. */
    private static Set<String> verdictsOfBystanders(StoredDetector store) {
        Set<String> verdicts = new TreeSet<>();
        for (Issue issue : store.issues()) {
            for (Event event : issue.events()) {
                if (event.state() == State.FIXED
                        && issue.tests().get(0).className().contains("Bystander")) {
                    int build = Integer.parseInt(event.build());
                    verdicts.add(issue.id() + " after "
                            + issue.timeline()
                                    .failedBuilds()
                                    .filter(failed -> failed < build)
                                    .max());
                }
            }
        }
        return verdicts;
    }

    /** Flakes that stop one after another, so that some have only just been confirmed whenever the history ends. */
    private static List<Build> history(long seed) {
        Story story = Story.of(flaky(0.3, 20, seed) + clean(100))
                .with(OLD, flaky(0.4, 16, seed + 1) + clean(44))
                .with(NEW, "-".repeat(60) + clean(15) + flaky(0.3, 45, seed + 2))
                .with("shop.ATest#runs", (flaky(0.3, 14, seed + 3) + clean(106)).replace('F', 'T'))
                .with(
                        "shop.BTest#runs",
                        (flaky(0.3, 14, seed + 3) + clean(70) + flaky(0.3, 36, seed + 4)).replace('F', 'T'));
        for (int i = 0; i < 8; i++) {
            story.with(
                    "shop.Bystander" + i + "Test#runs",
                    (clean(9 * i) + flaky(0.4, 25, seed + 10 + i) + clean(120)).substring(0, 120));
        }
        return story.builds();
    }

    @ParameterizedTest
    @ValueSource(longs = {100, 200, 300, 600})
    void noDecisionOrUndoTakesThemBack(long seed) throws InputException {
        StoredDetector store = FixDetector.stored(folder.resolve("job.db"));
        List<Build> builds = history(seed);
        store.importFrom(builds.subList(0, 40)::forEach);
        List<Long> made = new ArrayList<>();
        List<Supplier<Decision>> decisions = List.of(
                () -> new Decision.ClaimFix(withTest(store, Story.TEST).id(), Optional.of("21")),
                () -> new Decision.Split(
                        withTest(store, "shop.ATest#runs").id(), List.of(new TestId("shop.BTest#runs"))),
                () -> new Decision.Merge(
                        withTest(store, "shop.BTest#runs").id(),
                        withTest(store, Story.TEST).id()),
                () -> new Decision.Rename(new TestId(OLD), new TestId(NEW)));
        for (int i = 0; i < decisions.size(); i++) {
            Set<String> before = verdictsOfBystanders(store);
            made.add(store.decide(decisions.get(i).get()).number());
            assertThat(verdictsOfBystanders(store)).as("decision %d", i).containsAll(before);
            store.importFrom(builds.subList(40 + 20 * i, 60 + 20 * i)::forEach);
        }

        for (long number : made) {
            Set<String> before = verdictsOfBystanders(store);
            store.undo(number);
            assertThat(verdictsOfBystanders(store))
                    .as("undo %d", number)
                    .isNotEmpty()
                    .containsAll(before);
        }
        assertThat(store.issues()).isEqualTo(store.recompute().issues());
    }

    @Test
    void aKeptVerdictIsLoggedAndYieldsToAFailureAHigherConfidenceOrAnUndo() throws InputException {
        StoredDetector store = FixDetector.stored(folder.resolve("job.db"));
        List<Build> builds = history(600).subList(0, 100);
        store.importFrom(builds::forEach);
        store.decide(new Decision.Rename(new TestId(OLD), new TestId(NEW)));
        Logged<Decision> logged = store.decisions().get(1);
        Decision.KeepFix kept = (Decision.KeepFix) logged.value();
        Issue issue = store.issue(kept.issue()).orElseThrow();
        Event verdict = new Event(kept.build(), State.FIXED);

        assertThat(issue.events()).endsWith(verdict);
        assertThat(store.announcements().stream().map(entry -> entry.value().issue()))
                .doesNotContain(issue.id());
        assertThat(store.analysis(settings -> settings.withConfidence(0.999))
                        .issue(issue.id())
                        .orElseThrow()
                        .events())
                .doesNotContain(verdict);
        assertThatIllegalArgumentException().isThrownBy(() -> store.decide(kept));

        int late = Integer.parseInt(kept.build()) - 1;
        store.backfill(Build.builder("" + late, late)
                .reports(
                        builds.get(Integer.parseInt(kept.lastFailedBuild()) - 1).reports())
                .build());
        assertThat(store.issue(issue.id()).orElseThrow().events()).doesNotContain(verdict);
        store.backfill(builds.get(late - 1));
        assertThat(store.issue(issue.id()).orElseThrow().events()).endsWith(verdict);

        store.undo(logged.number());
        assertThat(store.issue(issue.id()).orElseThrow().events()).doesNotContain(verdict);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theSurvivorOfAMergeKeepsItsIdAndTitleAndIsAliveWhileOneOfItsTestsFails(boolean older) {
        StoredDetector store = Story.of("FF.FFF.FF.F" + "s".repeat(20))
                .with(NEW, "...T" + clean(10) + "T.....T......T...")
                .into(FixDetector.stored(folder.resolve("job.db")));
        Issue survivor = store.issues().get(older ? 0 : 1);
        Issue absorbed = store.issues().get(older ? 1 : 0);

        store.decide(new Decision.Merge(absorbed.id(), survivor.id()));

        assertThat(store.issues())
                .singleElement()
                .extracting(Issue::id, Issue::title)
                .containsExactly(survivor.id(), survivor.title());
        assertThat(store.issues().get(0).state().isFailing())
                .as("%s", store.issues().get(0).state())
                .isTrue();
        store.decide(new Decision.Split(survivor.id(), List.of(new TestId(Story.TEST))));
        assertThat(withTest(store, Story.TEST).state()).isEqualTo(State.NOT_RUN);
    }
}
