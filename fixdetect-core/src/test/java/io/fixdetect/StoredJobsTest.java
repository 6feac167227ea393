package io.fixdetect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.fixdetect.model.Build;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Issue;
import io.fixdetect.model.JobName;
import io.fixdetect.model.State;
import io.fixdetect.model.TestId;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredJobsTest {
    private static final Instant START = Instant.parse("2030-01-01T00:00:00Z");

    private StoredDetector store;

    @BeforeEach
    void createStore(@TempDir Path folder) {
        store = FixDetector.stored(folder.resolve("ci.db"));
    }

    private StoredDetector job(String name) {
        return store.job(JobName.of(name));
    }

    private List<Issue> issues() {
        return store.jobs().analysis(settings -> settings).issues();
    }

    @Test
    void oneSymptomInDifferentTestsAndVariantsOfTwoJobsIsOneIssue() {
        new Story().with("linux", "a.B#c", "T.T").into(job("unit"));
        new Story().with("d.E#f", ".T.").with("d.E#g", "U..").into(job("e2e"));

        assertThat(issues())
                .extracting(Issue::variants, Issue::failures)
                .containsExactly(tuple(List.of("e2e", "unit linux"), 3L), tuple(List.of("e2e"), 1L));
        assertThat(issues())
                .allSatisfy(issue -> assertThat(store.jobs().issue(issue.id())).contains(issue));
    }

    @Test
    void anIssueIsFixedOnlyOnceEveryJobThatIsStillBuiltHasFixedIt() {
        Story.of("FFFF").always((number, build) -> build.time(START)).into(job("old"));
        List<Build> builds = Story.of("F".repeat(12) + Story.clean(48))
                .always((number, build) -> build.time(START.plus(Duration.ofDays(number < 60 ? 1 : 31))))
                .builds();

        builds.subList(0, 59).forEach(job("new")::record);
        assertThat(job("new").issues()).extracting(Issue::state).containsExactly(State.FIXED);
        assertThat(issues()).extracting(Issue::state).containsExactly(State.OPEN);

        job("new").record(builds.get(59));
        assertThat(issues()).extracting(Issue::state).containsExactly(State.FIXED);
    }

    @Test
    void aMergeInTheOnlyJobThatHasBothIssuesLeavesOneIssue() {
        Story.of("T..T..").with("a.B#c", ".U....").into(job("unit"));
        Story.of(".T.").into(job("e2e"));
        List<String> ids = issues().stream().map(Issue::id).toList();

        assertThat(store.jobs().decide(new Decision.Merge(ids.get(0), ids.get(1))))
                .containsOnlyKeys(JobName.of("unit"));

        assertThat(issues()).extracting(Issue::id, Issue::failures).containsExactly(tuple(ids.get(1), 4L));
        assertThat(ids).allSatisfy(id -> assertThat(store.jobs().issue(id)).contains(issues().get(0)));
    }

    @Test
    void theSurvivorKeepsItsIdAndTitleAlthoughTheOldestJobHasOnlyTheOtherIssue() {
        Story.of(".T.").into(job("e2e"));
        Story.of("T..T..").with("a.B#c", ".U....").into(job("unit"));
        Issue absorbed = issues().get(0);
        Issue survivor = issues().get(1);

        store.jobs().decide(new Decision.Merge(absorbed.id(), survivor.id()));

        assertThat(issues())
                .extracting(Issue::id, Issue::title)
                .containsExactly(tuple(survivor.id(), survivor.title()));
        assertThat(List.of(absorbed, survivor))
                .allSatisfy(old -> assertThat(store.jobs().issue(old.id())).contains(issues().get(0)));
    }

    @Test
    void aSplitInOneJobIsNotUndoneByAnother() {
        new Story().with("a.B#c", "T.T").with("a.B#d", "T.T").into(job("unit"));
        new Story().with("a.B#d", "T..").into(job("e2e"));

        store.jobs().decide(new Decision.Split(issues().get(0).id(), List.of(new TestId("a.B#d"))));

        assertThat(issues())
                .extracting(Issue::tests, Issue::variants)
                .containsExactlyInAnyOrder(
                        tuple(List.of(new TestId("a.B#c")), List.of("unit")),
                        tuple(List.of(new TestId("a.B#d")), List.of("e2e", "unit")));
    }

    @Test
    void aClaimForABuildNamesItsJob() {
        Story.of("F..").into(job("unit"));
        Story.of("F..").into(job("e2e"));
        String id = issues().get(0).id();

        assertThatThrownBy(() -> store.jobs().decide(new Decision.ClaimFix(id, Optional.of("2"))))
                .hasMessageContaining("--job: unit, e2e");
        assertThat(store.jobs().decide(new Decision.ClaimFix(id, Optional.empty())))
                .hasSize(2);
    }

    @Test
    void aJobThatWasBegunWithoutARepositoryGoesToTheFirstThatNamesIt() {
        List<Build> builds = Story.of("F..").builds();
        job("unit").record(builds.get(0));
        store.job(new JobName("acme/shop", "unit")).record(builds.get(1));
        job("unit").record(builds.get(2));
        assertThat(store.analysis().builds()).isEqualTo(3);

        store.job(new JobName("acme/bank", "unit")).record(builds.get(0));
        assertThat(store.jobs().names())
                .containsExactly(new JobName("acme/shop", "unit"), new JobName("acme/bank", "unit"));
        assertThatThrownBy(() -> job("unit").record(builds.get(1))).hasMessageContaining("--job and --repository");
    }
}
