package io.fixdetect.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fixdetect.Story;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Logged;
import io.fixdetect.model.StoreException;
import io.fixdetect.model.Transition;
import io.fixdetect.service.BuildEnd;
import io.fixdetect.service.Decider;
import io.fixdetect.service.Queries;
import io.fixdetect.service.Recorder;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What every {@link Store} must do. The test of each inherits this. */
public abstract class StoreContract {
    private static final Instant NOW = Instant.parse("2030-01-01T00:00:00Z");
    private static final Story STORY = Story.of("..F.FF" + Story.clean(14)).with("a.B#c", "T...T.T");

    /** The same store for the length of one test, and at first one that does not exist. */
    protected abstract Store store();

    private BuildReview record(String job, Build build) {
        return store().transaction(job, Store.Access.CREATE, tables -> recordIn(tables, build));
    }

    private static BuildReview recordIn(Tables tables, Build build) {
        return new Recorder(tables, NOW)
                .record(Recorder.Request.of(build, BuildEnd.AS_USUAL))
                .review();
    }

    private Analysis analysis(String job) {
        return store().transaction(
                        job, Store.Access.READ, tables -> new Queries(tables, NOW).analysis(settings -> settings));
    }

    private List<Logged<Transition>> events(String job) {
        return store().transaction(
                        job, Store.Access.READ, tables -> tables.outbox().all());
    }

    @Test
    void onlyAWriteThatMayCreateItDoes() {
        assertThatThrownBy(() -> analysis("a")).isInstanceOf(StoreException.class);
        assertThat(store().exists()).isFalse();

        record("a", STORY.builds().get(0));

        assertThat(store().exists()).isTrue();
    }

    @Test
    void givesTheAnswersOfADetectorInMemoryWhateverTheOrder() {
        List<Build> builds = new ArrayList<>(STORY.builds());
        Collections.shuffle(builds, new Random(1));

        builds.forEach(build -> record("a", build));

        assertThat(analysis("a")).isEqualTo(STORY.detector().analysis());
    }

    @Test
    void workThatFailsLeavesNeitherItsBuildNorItsEvents() {
        STORY.builds().subList(0, 2).forEach(build -> record("a", build));
        Analysis before = analysis("a");
        List<Logged<Transition>> events = events("a");

        assertThatThrownBy(() -> store().transaction("a", Store.Access.WRITE, tables -> {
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
                        "b",
                        Store.Access.CREATE,
                        tables -> new Decider(tables, NOW)
                                .configure(settings -> settings.withConfidence(0.99), retention -> retention));

        for (int build = 0; build < 20; build++) {
            record("a", STORY.builds().get(build));
            record("b", other.builds().get(build));
        }
        String id = analysis("b").issues().get(0).id();
        store().transaction(
                        "b",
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
}
