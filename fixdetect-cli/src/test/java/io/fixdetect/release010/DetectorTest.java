package io.fixdetect.release010;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import fixdetect.testing.Xgboost;
import io.fixdetect.FixDetector;
import io.fixdetect.StoredDetector;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Causes;
import io.fixdetect.model.ChangePoint;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Event;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Gate;
import io.fixdetect.model.Grouping;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Logged;
import io.fixdetect.model.Outage;
import io.fixdetect.model.Outcome;
import io.fixdetect.model.Pollution;
import io.fixdetect.model.Report;
import io.fixdetect.model.Result;
import io.fixdetect.model.Results;
import io.fixdetect.model.Retention;
import io.fixdetect.model.Settings;
import io.fixdetect.model.State;
import io.fixdetect.model.StoreException;
import io.fixdetect.model.Suspect;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.model.Timeline;
import io.fixdetect.model.Transition;
import io.fixdetect.model.Triage;
import io.fixdetect.model.Verification;
import io.fixdetect.selection.Choice;
import io.fixdetect.selection.Goal;
import io.fixdetect.selection.Past;
import io.fixdetect.selection.Plan;
import io.fixdetect.selection.Selection;
import io.fixdetect.selection.SelectionModel;
import io.fixdetect.selection.Selector;
import io.fixdetect.selection.Standing;
import io.fixdetect.selection.Trainer;
import io.fixdetect.selection.Training;
import io.fixdetect.selection.code.Codebase;
import io.fixdetect.selection.output.Listing;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

class DetectorTest {
    private static final String FIXED_FLAKE = ".F.FF.F.F.FF.F.F.FF.F.FF" + ".".repeat(300);

    @TempDir
    private Path folder;

    @Test
    void followsAnIssueToItsFix() throws Exception {
        FixDetector detector = Shop.detectorAfter(FIXED_FLAKE);
        Issue issue = detector.issues().get(0);

        assertThat(detector.issue(issue.id())).contains(issue);
        assertThat(detector.awaitedTests()).isEmpty();
        assertThat(issue.title()).isEqualTo("IOException in Pool.acquire");
        assertThat(issue.state()).isEqualTo(State.FIXED);
        assertThat(issue.state().isFailing() || issue.isRegression()).isFalse();
        assertThat(issue.tests()).containsExactly(new TestId("shop.PoolTest#connects"));
        assertThat(issue.variants()).isEmpty();
        assertThat(issue.failures()).isEqualTo(14);
        assertThat(issue.exposures()).isEqualTo(new Tally(14, 323));
        assertThat(List.of(issue.cleanRuns(), issue.cleanRunsNeeded())).containsExactly(300, 0);
        assertThat(List.of(issue.firstFailedBuild(), issue.lastFailedBuild())).containsExactly("2", "24");
        assertThat(issue.confidence()).isGreaterThan(0.95);
        assertThat(List.of(
                        issue.sample().type(),
                        issue.sample().message(),
                        issue.sample().trace()))
                .containsExactly("java.io.IOException", "no connection", Shop.TIMEOUT.trace());
        assertThat(issue.events()).extracting(Event::build, Event::state).startsWith(tuple("2", State.OPEN));
        assertThat(issue.triage()).isEqualTo(Triage.NONE);

        ChangePoint fix = issue.change().orElseThrow();
        assertThat(fix.kind()).isEqualTo(ChangePoint.Kind.FIX);
        assertThat(Stream.of(fix.firstBuild(), fix.likeliestBuild(), fix.lastBuild())
                        .map(Integer::valueOf)
                        .toList())
                .isSorted()
                .startsWith(25);
        assertThat(List.of(fix.before().failed(), fix.after().failed())).containsExactly(14, 0);
        assertThat(fix.confidence()).isGreaterThan(0.95);

        Timeline timeline = issue.timeline();
        assertThat(timeline.builds().get(timeline.start())).isEqualTo("2");
        assertThat(List.of(timeline.failed(1), timeline.failed(2), timeline.exposed(2)))
                .containsExactly(true, false, true);
        assertThat(timeline.between(1, 5).rate()).isEqualTo(0.75);
        assertThat(timeline.exposedBuilds()).hasSize(issue.exposures().runs());
    }

    @Test
    void analysesAJobUnderItsSettings() throws Exception {
        FixDetector detector = FixDetector.inMemory(Settings.DEFAULT
                .withConfidence(0.99)
                .withMainBranch("main")
                .withMeasure("ochiai")
                .withBound(0.1));
        Shop.history("..F").read(detector::record);
        detector.record(Shop.build(4, false).toBuilder().branch("pool").build());
        Analysis analysis = detector.analysis();
        Settings settings = analysis.settings();

        assertThat(List.of(analysis.builds(), analysis.mainBuilds(), analysis.tests()))
                .containsExactly(4, 3, 2);
        assertThat(analysis.results())
                .extracting(Results::passed, Results::failed, Results::flaky, Results::skipped)
                .containsExactly(7L, 1L, 0L, 0L);
        assertThat(analysis.issues()).hasSize(1);

        assertThat(analysis.outages())
                .extracting(Outage::firstBuild, Outage::lastBuild, Outage::title, Outage::ongoing)
                .isEmpty();
        assertThat(analysis.branches()).extracting(BuildReview::branch).containsExactly(Optional.of("pool"));
        assertThat(List.of(settings.confidence(), settings.bound().orElseThrow()))
                .containsExactly(0.99, 0.1);
        assertThat(List.of(settings.measure(), settings.mainBranch().orElseThrow()))
                .containsExactly("ochiai", "main");
    }

    @Test
    void gatesABuild() throws Exception {
        BuildReview review = Shop.detectorAfter("...").record(Shop.build(4, true));
        Gate gate = new Gate(Set.of(Gate.Condition.NEW));

        assertThat(review.build()).isEqualTo("4");
        assertThat(List.of(review.main(), review.complete(), review.outage())).containsExactly(true, true, false);
        assertThat(review.results().ran()).isEqualTo(2);
        assertThat(review.findings())
                .extracting(
                        Finding::test,
                        Finding::variant,
                        Finding::verdict,
                        Finding::passedOnRetry,
                        Finding::title,
                        finding -> finding.earlier().failed())
                .containsExactly(tuple(Shop.TEST, "", Finding.Verdict.NEW, false, "IOException in Pool.acquire", 0));
        assertThat(review.transitions())
                .extracting(Transition::build, Transition::issue, Transition::from, Transition::to)
                .containsExactly(
                        tuple("4", review.findings().get(0).issue().orElseThrow(), Optional.empty(), State.OPEN));
        assertThat(gate.passes(review)).isFalse();
        assertThat(gate.blockers(review)).isEqualTo(review.findings());
    }

    @Test
    void namesSuspectsAndSymptoms() throws Exception {
        FixDetector detector = FixDetector.inMemory();
        for (int build = 1; build <= 40; build++) {
            Commit commit =
                    Commit.of("commit" + build, List.of(build == 21 ? "src/main/java/shop/Pool.java" : "README.md"));
            detector.record(Shop.build(build, build >= 21).toBuilder()
                    .commit(commit.id())
                    .commits(List.of(commit))
                    .build());
        }
        Causes causes = detector.issues().get(0).causes();
        Suspect culprit = causes.introduced().culprit().orElseThrow();

        assertThat(causes.introduced().commits()).startsWith(culprit);
        assertThat(causes.introduced().files()).extracting(Suspect::name).contains("src/main/java/shop/Pool.java");
        assertThat(causes.ended()).isEmpty();
        assertThat(List.of(culprit.commit().id(), culprit.build())).containsExactly("commit21", "21");
        assertThat(culprit.basis()).isEqualTo(Suspect.Basis.OBSERVED);
        assertThat(culprit.probability()).isGreaterThan(0.9);
        assertThat(culprit.degree().value())
                .isBetween(culprit.degree().low(), culprit.degree().high());
        assertThat(causes.grouping().symptoms())
                .extracting(Grouping.Symptom::tests, Grouping.Symptom::failures)
                .containsExactly(tuple(List.of(Shop.TEST), 20L));
    }

    @Test
    void buildsAndRunsGiveBackTheirParts() {
        TestRun run = TestRun.of("shop.PoolTest#connects", new Attempt(Outcome.ERROR, Shop.TIMEOUT), Attempt.PASSED);
        Report report = new Report("linux", "1", List.of(run), true);
        Build build = Build.builder("7", 70)
                .time(Instant.EPOCH)
                .commit("b")
                .parents(List.of("a"))
                .branch("pool")
                .changedFiles(List.of("pom.xml"))
                .reports(List.of(report))
                .build();

        assertThat(run.result()).isEqualTo(Result.FLAKY);
        assertThat(run.attempts())
                .extracting(Attempt::outcome, Attempt::failure)
                .startsWith(tuple(Outcome.ERROR, Shop.TIMEOUT));
        assertThat(run.failures()).containsExactly(Shop.TIMEOUT);
        assertThat(run.duration()).isEmpty();
        assertThat(List.of(run.test().className(), run.test().name(), run.test().value()))
                .containsExactly("shop.PoolTest", "connects", "shop.PoolTest#connects");
        assertThat(report.withVariant("mac").withShard("2").withSelected(true))
                .extracting(Report::variant, Report::shard, Report::runs, Report::complete, Report::selected)
                .containsExactly("mac", "2", List.of(run), true, true);
        assertThat(build)
                .extracting(
                        Build::id,
                        Build::order,
                        Build::time,
                        Build::commit,
                        Build::parents,
                        Build::branch,
                        Build::changedFiles,
                        Build::reports)
                .containsExactly(
                        "7",
                        70L,
                        Optional.of(Instant.EPOCH),
                        Optional.of("b"),
                        List.of("a"),
                        Optional.of("pool"),
                        Optional.of(List.of("pom.xml")),
                        List.of(report));
    }

    @Test
    void aStoreImportsPreviewsRecordsAndExports() throws Exception {
        StoredDetector store = FixDetector.stored(folder.resolve("ci.db"));

        assertThat(store.importFrom(Shop.history("..."))).isEqualTo(3);
        assertThat(store.preview(Shop.build(4, true)).findings()).hasSize(1);
        assertThat(store.issues()).isEmpty();

        BuildReview review = store.record(Shop.build(4, true));
        List<Build> exported = new ArrayList<>();
        store.export(exported::add);

        assertThat(store.announcements())
                .extracting(Logged::value)
                .isEqualTo(review.transitions())
                .hasSize(1);
        assertThat(store.issueOf(Shop.TEST, Shop.TIMEOUT))
                .contains(store.issues().get(0).id());
        assertThat(exported).extracting(Build::id).containsExactly("1", "2", "3", "4");
    }

    @Test
    void aStoreKeepsDecisionsAndSettings() throws Exception {
        StoredDetector store = FixDetector.stored(folder.resolve("ci.db"));
        store.importFrom(Shop.history(".F.F"));
        String id = store.issues().get(0).id();
        Instant later = Instant.parse("2999-01-01T00:00:00Z");

        Logged<Decision> note = store.decide(new Decision.Note(id, "wrong"));
        store.decide(new Decision.Assign(id, "kim"));
        store.decide(new Decision.Link(id, "https://example.com/1"));
        store.decide(new Decision.Mute(id, later));
        store.decide(new Decision.ClaimFix(id, Optional.empty()));
        store.configure(
                settings -> settings.withConfidence(0.99), retention -> new Retention(500, retention.durations()));

        assertThat(store.undo(note.number())).isEqualTo(note.value());
        assertThat(store.decisions()).extracting(Logged::time).hasSize(4);
        assertThat(store.issue(id).orElseThrow().triage())
                .extracting(Triage::notes, Triage::assignee, Triage::ticket, Triage::mutedUntil, Triage::claim)
                .containsExactly(
                        List.of(),
                        Optional.of("kim"),
                        Optional.of("https://example.com/1"),
                        Optional.of(later),
                        Optional.of(Triage.ClaimStatus.WAITING));
        assertThat(store.settings().confidence()).isEqualTo(0.99);
        assertThat(store.retention().builds()).isEqualTo(500);
    }

    @Test
    void aStoreTakesEveryOtherKindOfDecision() throws Exception {
        StoredDetector store = FixDetector.stored(folder.resolve("ci.db"));
        TestId other = new TestId("shop.CartTest#adds");
        Attempt timeout = Attempt.failed(Shop.TIMEOUT);
        store.record(Shop.build(1, false));
        store.record(Build.builder("2", 2)
                .commit("9f2c1e7")
                .report(Report.of(List.of(TestRun.of(Shop.TEST.value(), timeout), TestRun.of(other.value(), timeout))))
                .build());
        String id = store.issueOf(Shop.TEST, Shop.TIMEOUT).orElseThrow();
        Verification refuted = new Verification(
                Verification.Verdict.REFUTED,
                new Tally(1, 2),
                new Tally(1, 2),
                0.95,
                new Verification.Code("9f2c1e7", false, ""),
                "",
                Instant.EPOCH);
        Pollution pollution =
                new Pollution(Shop.TEST, List.of(other), List.of("shop.Pool.size"), Optional.empty(), "mvn test");

        store.decide(new Decision.Split(id, List.of(other)));
        assertThat(store.issues()).hasSize(2);
        store.decide(new Decision.Merge(store.issueOf(other, Shop.TIMEOUT).orElseThrow(), id));
        store.decide(new Decision.Experiment(id, "9f2c1e7", new Tally(11, 50), new Tally(0, 50)));
        store.decide(new Decision.Verify(id, refuted));
        store.decide(new Decision.Polluted(pollution, Shop.TIMEOUT));
        store.decide(new Decision.Rename(other, new TestId("shop.CartTest#sums")));

        assertThat(store.issues()).singleElement().satisfies(issue -> {
            assertThat(issue.triage().verifications()).containsExactly(refuted);
            assertThat(issue.triage().pollution()).contains(pollution);
            assertThat(issue.tests()).contains(new TestId("shop.CartTest#sums"));
        });
    }

    @Test
    void anUnusableStoreThrows() throws Exception {
        Path file = Files.writeString(folder.resolve("notes.txt"), "This is no database.");

        assertThatThrownBy(() -> FixDetector.stored(file).analysis())
                .isInstanceOf(StoreException.class)
                .hasMessageContaining("notes.txt");
    }

    @Test
    @EnabledIf(Xgboost.IS_AVAILABLE)
    void selectsTests() throws Exception {
        Past past = Past.of(Shop.changes(200));
        Training training = Trainer.train(past, Codebase.UNKNOWN, Plan.of(Goal.budget(Goal.Cost.TESTS, 0.2)));
        Path file = folder.resolve("selection.model");
        try (var out = Files.newOutputStream(file)) {
            training.model().orElseThrow().writeTo(out);
        }

        assertThat(training.shortfall()).isEmpty();
        assertThat(training.builds()).isEqualTo(200);
        try (Selector selector = Selector.of(SelectionModel.read(file), Codebase.UNKNOWN)) {
            selector.catchUp(past);
            Selection selection = selector.select(List.of("src/main/java/shop/Pool.java"));

            assertThat(selection.everything()).isEmpty();
            assertThat(selection.choices())
                    .hasSize(10)
                    .extracting(Choice::standing)
                    .doesNotContain(Standing.NEW);
            assertThat(selection.selected())
                    .extracting(Choice::test, Choice::selected)
                    .contains(tuple("shop.PoolTest", true));
            assertThat(Listing.PLAIN.of(selection)).contains("shop.PoolTest");
        }
    }
}
