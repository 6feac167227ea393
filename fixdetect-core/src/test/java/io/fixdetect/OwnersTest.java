package io.fixdetect;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.Build;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Issue;
import io.fixdetect.model.JobName;
import io.fixdetect.model.TestId;
import io.fixdetect.owners.CodeOwners;
import io.fixdetect.service.BuildEnd;
import io.fixdetect.service.Recorder;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnersTest {
    private static final String CART = "shop.CartTest#pays";
    private static final String POOL = "pool/src/test/java/shop/PoolTest.java";
    private static final List<String> FILES = List.of(POOL, "cart/src/test/java/shop/CartTest.java");

    private StoredDetector store;

    @BeforeEach
    void createStore(@TempDir Path folder) {
        store = FixDetector.stored(folder.resolve("ci.db"));
    }

    private static CodeOwners owners(String text) {
        return CodeOwners.parse(text, CodeOwners.Syntax.GITHUB, "CODEOWNERS", warning -> {})
                .withFiles(FILES);
    }

    private static void record(StoredDetector job, Build build, String text) {
        job.record(Recorder.Request.of(build, BuildEnd.NOW).withOwners(Optional.of(owners(text))));
    }

    @Test
    void anIssueHasTheOwnersOfItsTestsUntilItIsAssigned() {
        Story story = Story.of("T").with(CART, "T").with("shop.CartTest#refunds", "T");
        for (FixDetector detector : List.of(story.detector(), story.into(store))) {
            detector.useOwners(owners("/pool/ @pool\n/cart/ @a-cart @b-cart"));
            assertThat(detector.issues().get(0).owners()).containsExactly("@a-cart", "@b-cart", "@pool");
        }

        String id = store.issues().get(0).id();
        store.decide(new Decision.Assign(id, "ada"));
        assertThat(store.issue(id).orElseThrow().owners()).containsExactly("ada");
        store.decide(new Decision.Assign(id, ""));
        assertThat(store.issue(id).orElseThrow().owners()).hasSize(3);
    }

    @Test
    void aTestThatFitsTwoFilesHasOwnersOnlyIfTheirsAreTheSameOrItsFileIsGiven() {
        Issue issue = Story.of("F").issue();
        List<String> twice = List.of(POOL, "old/src/test/java/shop/PoolTest.java");
        CodeOwners differing = owners("* @all\n/pool/ @pool").withFiles(twice);

        assertThat(differing.applyTo(issue).codeOwners()).isEmpty();
        assertThat(owners("* @all").withFiles(twice).applyTo(issue).codeOwners())
                .containsExactly("@all");
        assertThat(differing
                        .withTestFiles(Map.of(new TestId("shop.PoolTest"), POOL))
                        .applyTo(issue)
                        .codeOwners())
                .containsExactly("@pool");
    }

    @Test
    void onlyTheLatestBuildOfTheMainBranchChangesThem() {
        List<Build> builds =
                Story.of("F...F.").at(5, build -> build.branch("PR-1")).builds();
        record(store, builds.get(0), "* @first");
        record(store, builds.get(2), "* @second");
        record(store, builds.get(1), "* @late");
        store.record(builds.get(3));
        record(store, builds.get(4), "* @side");
        store.recompute();
        assertThat(store.issues().get(0).codeOwners()).containsExactly("@second");

        record(store, builds.get(5), "");
        assertThat(store.issues().get(0).codeOwners()).isEmpty();
    }

    @Test
    void ofSeveralJobsTheOneThatWasBuiltLastKnowsBest() {
        Instant start = Instant.parse("2030-01-01T00:00:00Z");
        List<Story> stories = List.of(Story.of("T"), Story.of("-").with(CART, "T"), Story.of("T"), Story.of("T"));
        List<String> texts = List.of("* @stale", "* @cart", "* @pool", "");
        for (int i = 0; i < stories.size(); i++) {
            Build build = stories.get(i).builds().get(0).toBuilder()
                    .time(start.plusSeconds(i))
                    .build();
            record(store.job(new JobName("shop", "job " + i)), build, texts.get(i));
        }

        assertThat(store.jobs().analysis(UnaryOperator.identity()).issues())
                .singleElement()
                .satisfies(issue -> {
                    assertThat(issue.codeOwners()).containsExactly("@pool", "@cart");
                    assertThat(store.jobs().issue(issue.id())).contains(issue);
                });
    }
}
