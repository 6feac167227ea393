package io.fixdetect.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.fixdetect.FixDetector;
import io.fixdetect.StoredDetector;
import io.fixdetect.StoredJobs;
import io.fixdetect.Story;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Issue;
import io.fixdetect.model.JobName;
import io.fixdetect.model.Logged;
import io.fixdetect.model.Report;
import io.fixdetect.model.Retention;
import io.fixdetect.model.State;
import io.fixdetect.model.StoreException;
import io.fixdetect.model.TestRun;
import io.fixdetect.model.Transition;
import io.fixdetect.owners.CodeOwners;
import io.fixdetect.service.BuildEnd;
import io.fixdetect.service.Decider;
import io.fixdetect.service.Queries;
import io.fixdetect.service.Recorder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every {@link Store} must do. The test of each inherits this. */
public abstract class StoreContract {
    private static final Instant NOW = Instant.parse("2030-01-01T00:00:00Z");
    private static final Story STORY = Story.of("..F.FF" + Story.clean(14)).with("a.B#c", "T...T.T");

    /** The same store for the length of one test, and at first one that does not exist. */
    protected abstract Store store();

    /** A detector on that store. */
    protected abstract StoredDetector detector();

    private BuildReview record(String job, Build build) {
        return store().transaction(JobName.of(job), Store.Access.CREATE, tables -> recordIn(tables, build));
    }

    private static BuildReview recordIn(Tables tables, Build build) {
        return new Recorder(tables, NOW)
                .record(Recorder.Request.of(build, BuildEnd.AS_USUAL))
                .review();
    }

    private Analysis analysis(String job) {
        return store().transaction(
                        JobName.of(job),
                        Store.Access.READ,
                        tables -> new Queries(tables, NOW).analysis(settings -> settings));
    }

    private List<Logged<Transition>> events(String job) {
        return store().transaction(
                        JobName.of(job),
                        Store.Access.READ,
                        tables -> tables.outbox().all());
    }

    @Test
    void onlyAWriteThatMayCreateItDoes() {
        assertThatThrownBy(() -> analysis("a")).isInstanceOf(StoreException.class);
        assertThat(store().jobs()).isEmpty();

        record("a", STORY.builds().get(0));

        assertThat(store().jobs()).containsExactly(JobName.of("a"));
    }

    @Test
    void givesTheAnswersOfADetectorInMemoryWhateverTheOrder() {
        List<Build> builds = new ArrayList<>(STORY.builds());
        Collections.shuffle(builds, new Random(1));

        builds.forEach(build -> record("a", build));

        assertThat(analysis("a")).isEqualTo(STORY.detector().analysis());
    }

    @Test
    void keepsOwnersAndTheEndOfAMute() {
        STORY.builds().subList(0, 2).forEach(detector()::record);
        for (String owner : List.of("@ada", "@ada", "@grace")) {
            detector()
                    .useOwners(CodeOwners.parse("* " + owner, CodeOwners.Syntax.GITHUB, "CODEOWNERS", warning -> {})
                            .withFiles(List.of("a/B.java")));
            assertThat(detector().issues().get(0).owners()).containsExactly(owner);
        }

        String id = detector().issues().get(0).id();
        Stream.of(Instant.MAX, Instant.MAX, Instant.EPOCH)
                .forEach(until -> detector().decide(new Decision.Mute(id, until)));
        assertThat(detector().announcements())
                .filteredOn(entry -> entry.value().muteEnded())
                .hasSize(1);
    }

    @Test
    void workThatFailsLeavesNeitherItsBuildNorItsEvents() {
        STORY.builds().subList(0, 2).forEach(build -> record("a", build));
        Analysis before = analysis("a");
        List<Logged<Transition>> events = events("a");

        assertThatThrownBy(() -> store().transaction(JobName.of("a"), Store.Access.WRITE, tables -> {
                    assertThat(recordIn(tables, STORY.builds().get(2)).transitions())
                            .isNotEmpty();
                    throw new IOException("cut off");
                }))
                .hasMessage("cut off");

        assertThat(analysis("a")).isEqualTo(before);
        assertThat(events("a")).isEqualTo(events);
    }

    @Test
    void jobsWithTheSameBuildIdsAndTestsStayApart() {
        Story other = Story.of("T".repeat(20));
        store().transaction(
                        JobName.of("b"),
                        Store.Access.CREATE,
                        tables -> new Decider(tables, NOW)
                                .configure(settings -> settings.withConfidence(0.99), retention -> retention));

        for (int build = 0; build < 20; build++) {
            record("a", STORY.builds().get(build));
            record("b", other.builds().get(build));
        }
        String id = analysis("b").issues().get(0).id();
        store().transaction(
                        JobName.of("b"),
                        Store.Access.WRITE,
                        tables -> new Decider(tables, NOW).decide(new Decision.Note(id, "of b")));

        assertThat(analysis("a")).isEqualTo(STORY.detector().analysis());
        assertThat(analysis("b").settings().confidence()).isEqualTo(0.99);
        assertThat(analysis("b").issues()).extracting(Issue::failures).containsExactly(20L);
        assertThat(events("b")).hasSize(1);
    }

    @Test
    void writersAtTheSameTimeLoseNothing() {
        STORY.builds().parallelStream().forEach(build -> record("a", build));

        assertThat(analysis("a")).isEqualTo(STORY.detector().analysis());
    }

    @Test
    void keepsAnyTextAndNamesOfAnyLength() {
        String noise = new Random(1)
                .ints(4000, 0x4e00, 0x9fff)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        Failure failure = new Failure("E\0", "a\0b\1\2c\1\3 '); DROP TABLE builds; --", "at a.B.c(B.java:1)\0");
        List<String> tests =
                List.of("a.B#" + noise + "x", "a.B#" + noise + "y", "a.B#nul\0\1", "a.b#Z", "a.B$C#é", "a.B");
        FixDetector inMemory = FixDetector.inMemory();

        for (int number = 1; number <= 6; number++) {
            Attempt attempt = number % 3 == 1 ? Attempt.failed(failure) : Attempt.PASSED;
            Build.Builder build = Build.builder("b'" + number, number).branch(number == 4 ? noise : null);
            for (String variant : List.of("a", "B", noise)) {
                build.report(Report.of(tests.stream()
                                .map(test -> TestRun.of(test, attempt))
                                .toList())
                        .withVariant(variant));
            }
            assertThat(detector().record(build.build())).isEqualTo(inMemory.record(build.build()));
        }

        assertThat(detector().analysis())
                .isEqualTo(inMemory.analysis())
                .isEqualTo(detector().recompute());
    }

    @Test
    void thinningAJobChangesNeitherItsIssuesNorAnotherJob() {
        StoredDetector thinned = detector().job(JobName.of("a"));
        StoredDetector whole = detector().job(JobName.of("b"));
        thinned.configure(settings -> settings, retention -> new Retention(3, 2));
        for (Build build : STORY.builds()) {
            whole.record(build);
            thinned.record(build);
        }

        assertThat(thinned.recompute().issues())
                .extracting(Issue::id, Issue::events, Issue::exposures)
                .isEqualTo(whole.issues().stream()
                        .map(issue -> tuple(issue.id(), issue.events(), issue.exposures()))
                        .toList());
        assertThat(thinned.export(build -> {})).isEqualTo(17);
        assertThat(whole.recompute()).isEqualTo(STORY.detector().analysis());
    }

    @Test
    void clientsThatStartAtOnceMakeOneStoreAndEachJobOnce() {
        ExecutorService clients = Executors.newFixedThreadPool(12);
        try {
            IntStream.range(0, 12)
                    .mapToObj(client -> CompletableFuture.runAsync(
                            () -> record("job" + client % 3, STORY.builds().get(client / 3)), clients))
                    .toList()
                    .forEach(CompletableFuture::join);
        } finally {
            clients.shutdown();
        }

        assertThat(store().jobs()).hasSize(3).allSatisfy(job -> {
            assertThat(analysis(job.name()).builds()).isEqualTo(4);
            assertThat(events(job.name())).extracting(Logged::number).containsExactly(1L, 2L);
        });
    }

    @Test
    void aJobIsCopiedFromAFileAndBackWithItsNumbersAndItsReadersPlaces(@TempDir Path folder) {
        STORY.into(detector().job(JobName.of("other")));
        StoredDetector file = FixDetector.stored(folder.resolve("from.db"));
        file.configure(settings -> settings.withConfidence(0.9).withBound(1.1), retention -> new Retention(10, 5));
        STORY.into(file);
        String id = file.issues().get(0).id();
        file.undo(file.decide(new Decision.Note(id, "taken back")).number());
        file.decide(new Decision.Assign(id, "shop"));
        file.markDelivered("chat", 1);
        JobName name = new JobName("acme/shop", "test");
        StoredDetector back = FixDetector.stored(folder.resolve("back.db"));

        assertThat(file.jobs().copyTo(detector(), job -> name)).isEqualTo(20);
        detector().jobs().only(name::equals).copyTo(back, job -> job);

        Build next = Story.of(Story.clean(20) + "F")
                .with("a.B#c", Story.clean(21))
                .builds()
                .get(20);
        List<Logged<Transition>> undelivered = file.undelivered("chat");
        Analysis analysis = file.analysis();
        BuildReview review = file.record(next);
        for (StoredDetector copy : List.of(detector().job(name), back)) {
            assertThat(copy.analysis()).isEqualTo(analysis);
            assertThat(copy.decisions()).isEqualTo(file.decisions());
            assertThat(copy.undelivered("chat")).isNotEmpty().isEqualTo(undelivered);
            assertThat(copy.retention()).isEqualTo(file.retention());
            assertThat(copy.record(next)).isEqualTo(review);
            assertThat(copy.recompute()).isEqualTo(file.recompute());
        }
        assertThatThrownBy(() -> file.jobs().copyTo(detector(), job -> name))
                .hasMessageContaining("already has builds");
        assertThat(detector().job(name).analysis().builds()).isEqualTo(21);
    }

    @Test
    void theJobsOfARepositoryShareAnIssueAndItsDecisions() {
        JobName unit = new JobName("acme/shop", "unit");
        JobName e2e = new JobName("acme/shop", "e2e");
        JobName foreign = new JobName("acme/bank", "unit");
        Story.of("F".repeat(12) + Story.clean(40)).into(detector().job(unit));
        Story.of("..F..F.").into(detector().job(e2e));
        Story.of("F.").into(detector().job(foreign));
        StoredJobs shop = detector().jobs().only(job -> job.repository().equals("acme/shop"));
        Issue issue = shop.analysis(settings -> settings).issues().get(0);

        assertThat(detector().jobs().analysis(settings -> settings).issues())
                .extracting(Issue::failures)
                .containsExactly(14L, 1L);
        assertThat(issue.variants()).containsExactly("e2e", "unit");
        assertThat(issue.state()).isEqualTo(State.OPEN);
        assertThat(issue.jobs())
                .extracting(Issue.InJob::job, Issue.InJob::state)
                .containsExactly(tuple(e2e, State.OPEN), tuple(unit, State.FIXED));
        assertThat(shop.issue(issue.id())).contains(issue);
        assertThatThrownBy(() -> detector().jobs().issue(issue.id())).hasMessageContaining("--repository");

        assertThat(shop.decide(new Decision.Assign(issue.id(), "pool team"))).containsOnlyKeys(unit, e2e);
        assertThat(detector().job(e2e).issues().get(0).triage().assignee()).contains("pool team");
        assertThat(detector().job(foreign).decisions()).isEmpty();
    }
}
