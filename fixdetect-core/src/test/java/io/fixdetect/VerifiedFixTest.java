package io.fixdetect;

import static io.fixdetect.Story.clean;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.fixdetect.model.Build;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Event;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.model.Tally;
import io.fixdetect.model.Transition;
import io.fixdetect.model.Triage;
import io.fixdetect.model.Verification;
import io.fixdetect.model.Verification.Code;
import io.fixdetect.model.Verification.Verdict;
import io.fixdetect.model.Weakening;
import io.fixdetect.view.text.Sentences;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reruns with and without a fix as evidence. Build n has commit cn, and the flake last fails in build 26. */
class VerifiedFixTest {
    private static final String FLAKE = "F..F.F...F..F.F..F.F...F.F";
    private static final Code FIX = new Code("c28", false, "c27");
    private static final int PLENTY = 20;

    private StoredDetector store;
    private int recorded;

    @BeforeEach
    void createStore(@TempDir Path folder) {
        store = FixDetector.stored(folder.resolve("ci.db"));
    }

    private static Story story(String after) {
        return Story.of(FLAKE + after)
                .always((number, build) -> build.commit("c" + number).changedFiles(List.of("File" + number + ".java")));
    }

    private void record(String after) {
        record(story(after));
    }

    private void record(Story story) {
        List<Build> builds = story.builds();
        builds.stream().skip(recorded).forEach(store::record);
        recorded = builds.size();
    }

    private static Verification confirmed(int failures, Code code) {
        return result(Verdict.CONFIRMED, 0, failures, code, "");
    }

    private static Verification result(Verdict verdict, int with, int without, Code code, String detail) {
        return new Verification(
                verdict, new Tally(with, 60), new Tally(without, 60), 0.95, code, detail, Instant.EPOCH);
    }

    private long decide(Verification verification) {
        return store.decide(new Decision.Verify(store.issues().get(0).id(), verification))
                .number();
    }

    /** Also checks that the same follows from the builds and decisions alone. */
    private Issue issue() {
        Issue issue = store.issues().get(0);
        assertThat(store.recompute().issues().get(0)).isEqualTo(issue);
        return issue;
    }

    private OptionalInt needed(Code code) {
        String id = store.issues().get(0).id();
        return store.query(history -> history.controlFailuresNeeded(id, confirmed(5, code)));
    }

    private Transition lastAnnounced() {
        return store.announcements().get(store.announcements().size() - 1).value();
    }

    @Test
    void enoughRerunsFixItAtOnceAndALaterFailureReopensIt() {
        record("....");
        decide(confirmed(PLENTY, FIX));

        assertThat(List.of(lastAnnounced().build(), lastAnnounced().to())).containsExactly("30", State.FIXED);
        assertThat(issue().change().orElseThrow().likeliestBuild()).isEqualTo("28");
        assertThat(Sentences.why(issue()))
                .isEqualTo("It is fixed: it failed in 20 of 60 reruns at c27, and in none of 60 at c28."
                        + " It has also passed all 4 runs since it last failed in #26.");

        record(".....F");
        assertThat(issue().events()).endsWith(new Event("30", State.FIXED), new Event("32", State.REOPENED));
        assertThat(issue().fixEvidence().reruns()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {".", "..", "......"})
    void theFailuresThatItAsksForAreJustEnough(String builtBefore) {
        record(builtBefore);
        int needed = needed(FIX).orElseThrow();
        assertThat(needed).isBetween(6, PLENTY);

        decide(confirmed(needed - 1, FIX));
        record(builtBefore.length() < 2 ? ".." : builtBefore);
        assertThat(issue().state()).isEqualTo(State.CONFIRMING);

        decide(confirmed(needed, FIX));
        assertThat(issue().state()).isEqualTo(State.FIXED);
    }

    @ParameterizedTest
    @CsvSource({"., false", ".s, false", ".., true", ".s., true", ".F.., false"})
    void aResultFromBeforeTheMergeCountsOnceTheMainBranchPassesWithIt(String after, boolean fixed) {
        record(".");
        decide(confirmed(PLENTY, FIX));
        record(after);

        assertThat(issue().state() == State.FIXED).isEqualTo(fixed);
        assertThat(lastAnnounced().to()).isEqualTo(issue().state());
    }

    @Test
    void fiveFailuresRaiseTheProbabilityAndRepeatingThemAddsNothing() {
        record("..");
        store.decide(new Decision.ClaimFix(issue().id(), Optional.of("28")));
        double claimed = issue().confidence();
        decide(confirmed(5, FIX));
        double once = issue().confidence();
        decide(result(Verdict.CONFIRMED, 0, 5, FIX, "again"));

        assertThat(once).isBetween(claimed + 0.2, 0.95);
        assertThat(issue().confidence()).isEqualTo(once);
    }

    @Test
    void theWaitThatItNamesAfterTooFewRerunsIsRight() {
        record("..");
        decide(confirmed(5, FIX));
        int wait = issue().cleanRunsNeeded();

        record(clean(2 + wait + 5));
        assertThat(Story.firstBuildWith(State.FIXED, issue())).isBetween(28 + wait - 1, 28 + wait + 1);
    }

    @ParameterizedTest
    @CsvSource({
        "c28, false, c26,     false, true",
        "c28, false, c25,     false, false",
        "c28, false, c29,     false, false",
        "c28, false, unknown, false, false",
        "c28, false, unknown, true,  true",
        "c28, false, '',      false, false",
        "c28, true,  c27,     false, false",
        "c26, false, c25,     true,  false"
    })
    void onlyAComparisonOfCodeFromAfterTheLastFailureCounts(
            String commit, boolean modified, String control, boolean parent, boolean counts) {
        Code code = new Code(commit, modified, control, parent);
        record("....");
        assertThat(needed(code).isPresent()).isEqualTo(counts);

        decide(confirmed(PLENTY, code));
        assertThat(issue().state() == State.FIXED).isEqualTo(counts);
        assertThat(issue().fixEvidence().reruns().isPresent()).isEqualTo(counts);
    }

    @Test
    void rerunsOfOnlySomeOfItsTestsAreOnlyAClaim() {
        record("..");
        decide(result(Verdict.CONFIRMED, 0, PLENTY, FIX, Verification.OTHER_TESTS + "a.B, not those of the issue"));

        assertThat(issue().state()).isEqualTo(State.CONFIRMING);
    }

    @ParameterizedTest
    @CsvSource({"c27, FIXED", "c28, OPEN", "c30, OPEN", "elsewhere, FIXED"})
    void aRefutationOfTheSameOrLaterCodeOutweighsItInEitherOrder(String refuted, State state) {
        Verification refutation = result(Verdict.REFUTED, 1, 0, new Code(refuted, false, "c26"), "");
        record("....");
        long first = decide(refutation);
        decide(confirmed(PLENTY, FIX));
        assertThat(issue().state()).isEqualTo(state);

        store.undo(first);
        assertThat(issue().state()).isEqualTo(State.FIXED);

        decide(refutation);
        assertThat(issue().state()).isEqualTo(state);
        assertThat(lastAnnounced().to()).isEqualTo(state);
    }

    @Test
    void aClaimThatRerunsRefuteIsNotConfirmedByTheBuildsThatWouldHaveDoneSo() {
        record("..");
        store.decide(new Decision.ClaimFix(issue().id(), Optional.of("28")));
        String enough = clean(2 + issue().cleanRunsNeeded() + 2);
        long refutation = decide(result(Verdict.REFUTED, 1, 4, FIX, ""));
        assertThat(issue().triage().claim()).contains(Triage.ClaimStatus.REFUTED);
        assertThat(issue().confidence()).isCloseTo(0, within(1e-9));

        record(enough);
        assertThat(issue().state()).isNotEqualTo(State.FIXED);

        store.undo(refutation);
        assertThat(issue().state()).isEqualTo(State.FIXED);
    }

    @Test
    void aSecondAttemptCanBeProvedAfterTheFirstWasRefuted() {
        record("....");
        decide(result(Verdict.REFUTED, 1, 4, FIX, ""));
        decide(confirmed(PLENTY, new Code("c30", false, "c29")));

        assertThat(issue().state()).isEqualTo(State.FIXED);
        assertThat(issue().triage().claim()).contains(Triage.ClaimStatus.CONFIRMED);
    }

    @Test
    void rerunsDoNotReopenWhatBuildsHaveConfirmed() {
        record(clean(300));
        Issue fixed = issue();
        decide(result(Verdict.REFUTED, 1, 0, new Code("c326", false, "c325"), ""));

        assertThat(fixed.state()).isEqualTo(State.FIXED);
        assertThat(issue().events()).isEqualTo(fixed.events());
    }

    @Test
    void aFailureOfAnotherKindRefutesNothingLater() {
        record("..");
        decide(result(Verdict.REFUTED, 1, 0, FIX, Verification.OTHER_FAILURE + "the disk is full"));
        decide(confirmed(PLENTY, FIX));

        assertThat(issue().state()).isEqualTo(State.FIXED);
    }

    @Test
    void aLaterControlThatFailsShowsThatItWasNotTheFix() {
        record("....");
        decide(confirmed(PLENTY, FIX));
        decide(confirmed(5, new Code("c30", false, "c29")));

        assertThat(issue().state()).isEqualTo(State.CONFIRMING);
        assertThat(issue().change().orElseThrow().firstBuild()).isEqualTo("30");
    }

    @Test
    void undoTakesTheVerdictBack() {
        record("..");
        Issue before = issue();
        store.undo(decide(confirmed(PLENTY, FIX)));

        assertThat(issue()).isEqualTo(before);
        assertThat(lastAnnounced().to()).isEqualTo(before.state());
    }

    @Test
    void aMergeWithFailuresThatWereNotWatchedLosesThem() {
        record(story("..").with("shop.CartTest#pays", "..U" + clean(25)));
        decide(confirmed(PLENTY, FIX));
        store.decide(new Decision.Merge(store.issues().get(1).id(), issue().id()));

        assertThat(issue().state()).isEqualTo(State.CONFIRMING);
    }

    @Test
    void aWeakenedTestIsNeverFixedAndItsRerunsEndWhenItIsRestored() {
        record(story("..").at(28, build -> build.commits(changing("c28", Weakening.Kind.REMOVES_CHECK))));
        decide(confirmed(PLENTY, FIX));
        assertThat(issue().state()).isEqualTo(State.WEAKENED);

        record(story("....").at(29, build -> build.commits(changing("c29", Weakening.Kind.STRENGTHENS))));
        assertThat(issue().state()).isEqualTo(State.CONFIRMING);
        assertThat(issue().fixEvidence().reruns()).isEmpty();
    }

    private static List<Commit> changing(String commit, Weakening.Kind kind) {
        String path = "src/test/java/shop/PoolTest.java";
        return List.of(Commit.of(commit, List.of(path))
                .withWeakenings(List.of(new Weakening(kind, commit, path, "drains", List.of("- assertTrue(ok)")))));
    }
}
