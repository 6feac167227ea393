package io.fixdetect;

import static io.fixdetect.CausalGroupingTest.groups;
import static io.fixdetect.Story.TEST;
import static io.fixdetect.Story.clean;
import static io.fixdetect.Story.flaky;
import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Build;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Grouping;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Suspect;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestId;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Grouping by cause, where it meets the saved state and users' decisions. */
class StoredGroupingTest {
    private static final String CART = "shop.CartTest#pays";
    private static final String MAIL = "shop.MailTest#sends";
    private static final String FLAKE = clean(30) + flaky(0.25, 60, 1);

    private StoredDetector store;

    @BeforeEach
    void createStore(@TempDir Path folder) {
        store = FixDetector.stored(folder.resolve("job.db"));
    }

    private List<String> load(Story story) throws InputException {
        store.importFrom(story.always((number, build) -> build.commit("commit-" + number + "-x"))
                .builds()::forEach);
        return store.issues().stream().map(Issue::id).toList();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void savingTheStateChangesNoMergeOrSplit(long seed) {
        FixDetector reference = FixDetector.inMemory();

        for (Build build : CausalGroupingTest.tangled(seed).builds()) {
            assertThat(store.record(build)).isEqualTo(reference.record(build));
        }
        assertThat(store.analysis()).isEqualTo(reference.analysis());
    }

    @Test
    void aUsersSplitWinsOverFailingTogetherAndLeavesTheIdBehind() throws InputException {
        String id = load(Story.of(FLAKE).with(CART, FLAKE).with(MAIL, FLAKE)).get(0);
        store.decide(new Decision.Note(id, "stays"));

        store.decide(new Decision.Split(id, List.of(new TestId(CART))));

        assertThat(groups(store)).containsExactlyInAnyOrder(List.of(CART), List.of(MAIL, TEST));
        assertThat(store.issue(id).orElseThrow().tests()).hasSize(2);
        assertThat(store.issue(id).orElseThrow().triage().notes()).containsExactly("stays");
    }

    @Test
    void aUsersMergeTakesAllSymptomsAndWinsOverDifferentLives() throws InputException {
        List<String> ids =
                load(Story.of(FLAKE + clean(60)).with(CART, FLAKE + clean(60)).with(MAIL, clean(120) + "F".repeat(30)));

        store.decide(new Decision.Merge(ids.get(0), ids.get(1)));

        assertThat(ids).hasSize(2);
        assertThat(groups(store)).containsExactly(List.of(CART, MAIL, TEST));
        assertThat(store.issue(ids.get(0)).orElseThrow().id()).isEqualTo(ids.get(1));
    }

    @Test
    void aUserCanUndoASplitByLivesAndWhatIsSaidStaysWithItsPart() throws InputException {
        List<String> ids = load(Story.of("TTTTTTTT" + clean(60)).with(CART, clean(60) + "TTTTTTTT"));
        store.decide(new Decision.Note(ids.get(1), "the second"));
        assertThat(store.issues())
                .extracting(issue -> issue.triage().notes().size())
                .containsExactly(0, 1);

        store.decide(new Decision.Merge(ids.get(1), ids.get(0)));

        assertThat(groups(store)).containsExactly(List.of(CART, TEST));
        assertThat(store.issue(ids.get(1)).orElseThrow().triage().notes()).containsExactly("the second");
    }

    @Test
    void experimentsNameACauseAndMergeTheIssuesThatShareIt() throws InputException {
        List<String> ids = load(Story.of(FLAKE).with(CART, clean(45) + flaky(0.1, 45, 5)));
        assertThat(store.issues())
                .noneMatch(issue -> issue.causes().introduced().known());

        store.decide(new Decision.Experiment(ids.get(0), "commit-28", new Tally(12, 50), new Tally(0, 50)));
        store.decide(new Decision.Experiment(ids.get(1), "commit-28", new Tally(2, 50), new Tally(1, 50)));
        Suspect culprit = store.issues().get(0).causes().introduced().culprit().orElseThrow();
        assertThat(culprit.build()).isEqualTo("28");
        assertThat(culprit.basis()).isEqualTo(Suspect.Basis.EXPERIMENT);
        assertThat(culprit.after()).isEqualTo(new Tally(12, 50));
        assertThat(store.issues()).hasSize(2);

        store.decide(new Decision.Experiment(ids.get(1), "commit-28", new Tally(20, 200), new Tally(0, 200)));
        assertThat(store.issues())
                .singleElement()
                .satisfies(issue -> assertThat(
                                issue.causes().grouping().symptoms().get(0).reasons())
                        .extracting(Grouping.Reason::kind)
                        .containsExactly(Grouping.Kind.CONFIRMED_CAUSE));
    }

    @Test
    void aParentThatFailsJustAsOftenClearsEvenTheOnlySuspect() throws InputException {
        String id = load(Story.of(clean(30) + "F".repeat(20))).get(0);

        store.decide(new Decision.Experiment(id, "commit-31", new Tally(50, 50), new Tally(50, 50)));

        assertThat(store.issues().get(0).causes().introduced().commits())
                .noneMatch(suspect -> suspect.build().equals("31"));
    }

    @Test
    void anExperimentCanClearTheLikeliestCommitAndNameAFix() throws InputException {
        String id = load(Story.of(FLAKE)).get(0);
        assertThat(store.issues().get(0).causes().introduced().commits().get(0).build())
                .isEqualTo("31");

        store.decide(new Decision.Experiment(id, "commit-31", new Tally(25, 100), new Tally(24, 100)));
        store.decide(new Decision.Experiment(id, "not-built-yet", new Tally(0, 100), new Tally(24, 100)));

        Issue issue = store.issues().get(0);
        assertThat(issue.causes().introduced().commits().get(0).build()).isEqualTo("30");
        assertThat(issue.causes().ended().orElseThrow().culprit().orElseThrow().name())
                .isEqualTo("not-built-yet");
    }
}
