package io.fixdetect;

import static io.fixdetect.Story.TEST;
import static io.fixdetect.Story.clean;
import static io.fixdetect.Story.firstBuildWith;
import static io.fixdetect.Story.flaky;
import static java.util.function.UnaryOperator.identity;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Build;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Issue;
import io.fixdetect.model.JobName;
import io.fixdetect.model.Retention;
import io.fixdetect.model.State;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Triage;
import io.fixdetect.model.Triage.ClaimStatus;
import io.fixdetect.store.sqlite.SqliteStore;
import io.fixdetect.view.text.GateSentences;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DecisionTest {
    private static final Instant NOW = Instant.parse("2030-01-01T00:00:00Z");
    private static final String OTHER = "shop.CartTest#pays";
    private static final String THIRD = "shop.MailTest#sends";
    private static final String FLAKE = flaky(0.2, 60, 1);

    private Path file;
    private StoredDetector store;

    @BeforeEach
    void createStore(@TempDir Path folder) {
        file = folder.resolve("job.db");
        store = at(NOW);
    }

    private StoredDetector at(Instant time) {
        return new StoredDetector(new SqliteStore(file), JobName.UNNAMED, Clock.fixed(time, ZoneOffset.UTC));
    }

    private List<String> load(Story story) throws InputException {
        store.importFrom(story.builds()::forEach);
        return store.issues().stream().map(Issue::id).toList();
    }

    private Issue issue(String id) {
        return store.issue(id).orElseThrow();
    }

    @Test
    void aClaimStartsTheVerificationAndIsNoProof() throws InputException {
        String id = load(Story.of(FLAKE)).get(0);

        store.decide(new Decision.ClaimFix(id, Optional.empty()));
        assertThat(issue(id).state()).isEqualTo(State.OPEN);
        assertThat(issue(id).triage().claim()).contains(ClaimStatus.WAITING);

        load(Story.of(FLAKE + "..."));
        assertThat(issue(id).state()).isEqualTo(State.CONFIRMING);
        assertThat(issue(id).triage().claim()).contains(ClaimStatus.VERIFYING);

        load(Story.of(FLAKE + clean(200)));
        assertThat(issue(id).triage().claim()).contains(ClaimStatus.CONFIRMED);
        assertThat(firstBuildWith(State.FIXED, issue(id)))
                .isGreaterThan(70)
                .isLessThan(
                        firstBuildWith(State.FIXED, Story.of(FLAKE + clean(200)).issue()));
    }

    @Test
    void aFailureRefutesAClaim() throws InputException {
        String id = load(Story.of(FLAKE + "...F")).get(0);

        store.decide(new Decision.ClaimFix(id, Optional.of("62")));

        assertThat(issue(id).triage().claim()).contains(ClaimStatus.REFUTED);
        assertThat(issue(id).state()).isEqualTo(State.OPEN);
    }

    @Test
    void aMergedIssuesIdAndNotesLeadToTheSurvivorUntilItIsUndone() throws InputException {
        List<String> ids = load(Story.of("F...F").with(OTHER, ".T.T."));
        store.decide(new Decision.Note(ids.get(0), "seen on the old agent"));

        long merge = store.decide(new Decision.Merge(ids.get(0), ids.get(1))).number();

        assertThat(store.issues()).containsExactly(issue(ids.get(0)));
        assertThat(issue(ids.get(0)).id()).isEqualTo(ids.get(1));
        assertThat(issue(ids.get(1)).failures()).isEqualTo(4);
        assertThat(issue(ids.get(1)).triage().notes()).containsExactly("seen on the old agent");
        assertThat(issue(ids.get(1)).triage().formerIds()).containsExactly(ids.get(0));

        store.undo(merge);
        assertThat(store.issues()).extracting(Issue::id).isEqualTo(ids);
    }

    @Test
    void aSplitGivesEachPartItsOwnLifeAndLeavesWhatWasSaidBehind() throws InputException {
        String id = load(Story.of("TT" + clean(98))
                        .with(OTHER, flaky(0.3, 100, 2).replace('F', 'T')))
                .get(0);
        store.decide(new Decision.Assign(id, "network"));

        store.decide(new Decision.Split(id, List.of(new TestId(OTHER))));

        assertThat(issue(id).cleanRuns()).isEqualTo(98);
        assertThat(issue(id).triage().assignee()).contains("network");
        assertThat(store.issues())
                .filteredOn(issue -> !issue.id().equals(id))
                .singleElement()
                .satisfies(split -> {
                    assertThat(split.tests()).containsExactly(new TestId(OTHER));
                    assertThat(split.triage()).isEqualTo(Triage.NONE);
                });
    }

    @Test
    void aSplitMovesOnlyTheNamedTestsEvenIfAnotherFailsAlikeLater() throws InputException {
        List<Build> builds = Story.of("T.T.....T..")
                .with(OTHER, ".T..T......")
                .with(THIRD, "......T...T")
                .builds();
        store.importFrom(builds.subList(0, 3)::forEach);
        store.decide(new Decision.Split(store.issues().get(0).id(), List.of(new TestId(OTHER))));

        store.importFrom(builds.subList(3, builds.size())::forEach);

        assertThat(store.issues())
                .extracting(issue -> Set.copyOf(issue.tests()), Issue::failures)
                .containsExactlyInAnyOrder(
                        tuple(Set.of(new TestId(TEST), new TestId(THIRD)), 5L), tuple(Set.of(new TestId(OTHER)), 2L));
    }

    @Test
    void aRenamedTestCarriesOnItsIssueAndItsExcuse() throws InputException {
        Story story = Story.of(FLAKE + "-".repeat(10)).with(OTHER, "-".repeat(60) + clean(10) + "F");
        List<Build> builds = story.builds();
        store.importFrom(builds.subList(0, 70)::forEach);
        Issue before = store.issues().get(0);

        store.decide(new Decision.Rename(new TestId(TEST), new TestId(OTHER)));

        assertThat(before.state()).isEqualTo(State.NOT_RUN);
        assertThat(store.record(builds.get(70)).findings().get(0).verdict()).isEqualTo(Finding.Verdict.KNOWN_FLAKY);
        assertThat(store.issues()).containsExactly(issue(before.id()));
        assertThat(issue(before.id()).tests()).containsExactly(new TestId(OTHER));
        assertThat(store.analysis().tests()).isEqualTo(1);
    }

    @Test
    void aMuteExcusesUntilItExpires() throws InputException {
        String id = load(Story.of("F")).get(0);
        Build next = Story.of("FF").builds().get(1);
        store.decide(new Decision.Mute(id, NOW.plusSeconds(60)));

        Finding muted = store.record(next).findings().get(0);
        assertThat(muted.verdict()).isEqualTo(Finding.Verdict.MUTED);
        assertThat(GateSentences.explain(muted, true)).startsWith("It stops no build while its issue is muted.");
        assertThat(at(NOW.plusSeconds(60)).record(next).findings().get(0).verdict())
                .isEqualTo(Finding.Verdict.BROKEN);
    }

    @Test
    void aMuteCoversEveryTestOfItsIssueAndNoOther() throws InputException {
        List<Build> builds =
                Story.of("TTT").with(OTHER, ".UU").with(THIRD, "TTT").builds();
        String id = store.record(builds.get(0)).findings().get(0).issue().orElseThrow();
        store.record(builds.get(1));
        store.decide(new Decision.Mute(id, NOW.plusSeconds(60)));

        assertThat(store.record(builds.get(2)).findings())
                .extracting(finding -> finding.test().value(), Finding::verdict)
                .containsExactlyInAnyOrder(
                        tuple(TEST, Finding.Verdict.MUTED),
                        tuple(THIRD, Finding.Verdict.MUTED),
                        tuple(OTHER, Finding.Verdict.BROKEN));
    }

    @Test
    void decisionsSurviveRetentionAndRecomputing() throws InputException {
        List<String> ids = load(Story.of("F...F" + clean(20)).with(OTHER, ".T.T." + clean(20)));
        List<Decision> decisions = List.of(
                new Decision.Assign(ids.get(0), "Zoë"),
                new Decision.Link(ids.get(1), "https://tracker.example/1"),
                new Decision.Note(ids.get(1), "two\nlines"),
                new Decision.Mute(ids.get(1), NOW.plusSeconds(1)),
                new Decision.Merge(ids.get(0), ids.get(1)),
                new Decision.ClaimFix(ids.get(1), Optional.of("6")));
        decisions.forEach(store::decide);
        Triage triage = issue(ids.get(1)).triage();

        store.configure(identity(), kept -> new Retention(3, 0));

        assertThat(store.recompute().issues()).extracting(Issue::triage).containsExactly(triage);
        assertThat(triage.assignee()).contains("Zoë");
        assertThat(store.decisions()).map(entry -> entry.value()).isEqualTo(decisions);
    }

    @Test
    void aDecisionThatDoesNotFitIsRefusedAndNotStored() throws InputException {
        String id = load(Story.of(".F.")).get(0);

        for (Decision decision : List.of(
                new Decision.Note("nothing", "text"),
                new Decision.Merge(id, id),
                new Decision.Split(id, List.of(new TestId(TEST))),
                new Decision.Split(id, List.of(new TestId(OTHER))),
                new Decision.ClaimFix(id, Optional.of("1")),
                new Decision.ClaimFix(id, Optional.of("99")),
                new Decision.Rename(new TestId(OTHER), new TestId(TEST)))) {
            assertThatIllegalArgumentException().as("%s", decision).isThrownBy(() -> store.decide(decision));
        }
        assertThatIllegalArgumentException().isThrownBy(() -> new Decision.Link(id, "javascript:alert(1)"));
        assertThat(store.decisions()).isEmpty();
    }
}
