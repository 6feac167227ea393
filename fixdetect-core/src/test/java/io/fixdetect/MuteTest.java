package io.fixdetect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.fixdetect.action.Actions;
import io.fixdetect.action.Delivery;
import io.fixdetect.action.Threshold;
import io.fixdetect.action.http.Network;
import io.fixdetect.ingest.History;
import io.fixdetect.ingest.HistoryCsvWriter;
import io.fixdetect.ingest.historycsv.DetailedBuild;
import io.fixdetect.model.Build;
import io.fixdetect.model.Decision;
import io.fixdetect.model.JobName;
import io.fixdetect.model.Logged;
import io.fixdetect.model.State;
import io.fixdetect.model.Transition;
import io.fixdetect.model.Triage;
import io.fixdetect.store.sqlite.SqliteStore;
import java.io.IOException;
import java.io.Writer;
import java.net.ProxySelector;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MuteTest {
    private static final Instant START = Instant.parse("2030-01-01T00:00:00Z");
    private static final List<Build> BUILDS =
            Story.of("F.F.F.F.F.F.").with("shop.CartTest#pays", ".T.T.T.T.T.T").builds();

    @TempDir
    private Path folder;

    private String id;
    private String other;

    @BeforeEach
    void recordFourBuilds() {
        BUILDS.subList(0, 4).forEach(onDay(0)::record);
        id = onDay(0).issues().get(0).id();
        other = onDay(0).issues().get(1).id();
    }

    private static Instant day(int day) {
        return START.plus(Duration.ofDays(day));
    }

    private StoredDetector onDay(int day) {
        return onDay(day, "job.db");
    }

    private StoredDetector onDay(int day, String file) {
        return new StoredDetector(
                new SqliteStore(folder.resolve(file)), JobName.UNNAMED, Clock.fixed(day(day), ZoneOffset.UTC));
    }

    private long mute(int day, String issue, int until) {
        return onDay(day).decide(new Decision.Mute(issue, day(until))).number();
    }

    private List<String> ended() {
        return endsIn(onDay(0).undelivered("reader"));
    }

    private static List<String> endsIn(List<Logged<Transition>> log) {
        return log.stream()
                .map(Logged::value)
                .filter(Transition::muteEnded)
                .map(Transition::issue)
                .toList();
    }

    private void export(int day) throws IOException {
        Path file = folder.resolve("export.csv");
        List<DetailedBuild> builds = new ArrayList<>();
        onDay(day).exportWhole(builds::add);
        try (HistoryCsvWriter writer = new HistoryCsvWriter(Files.newBufferedWriter(file), Writer.nullWriter())) {
            for (DetailedBuild build : builds) {
                writer.write(build);
            }
        }
        onDay(day, "copy.db").importFrom(History.source(file, History.Layout.AUTO, warning -> {}));
    }

    @Test
    void whoAndWhyAreShownWhileItLastsWithoutSecrets() throws IOException {
        onDay(0).decide(new Decision.Mute(id, day(3), " ada ", "needs password=hunter2secret"));
        export(1);

        for (String file : List.of("job.db", "copy.db")) {
            Triage triage = onDay(1, file).issue(id).orElseThrow().triage();
            assertThat(triage.mutedBy()).contains("ada");
            assertThat(triage.muteReason().orElseThrow())
                    .startsWith("needs password=")
                    .doesNotContain("hunter2");
            assertThat(onDay(3, file).issue(id).orElseThrow().triage()).isEqualTo(Triage.NONE);
        }
    }

    @Test
    void theNextBuildAnnouncesOnceThatItHasRunOut() {
        mute(0, id, 3);

        assertThat(onDay(2).record(BUILDS.get(4)).transitions()).isEmpty();
        assertThat(onDay(3).preview(BUILDS.get(5)).transitions()).isEmpty();
        assertThat(onDay(3).record(BUILDS.get(5)).transitions())
                .extracting(
                        Transition::issue, Transition::build, Transition::from, Transition::to, Transition::muteEnded)
                .containsExactly(tuple(id, "6", Optional.of(State.OPEN), State.OPEN, true));
        assertThat(onDay(4).record(BUILDS.get(6)).transitions()).isEmpty();
        onDay(4).recompute();
        assertThat(onDay(4).announceEndedMutes()).isEmpty();
        assertThat(ended()).containsExactly(id);
    }

    @Test
    void anExtendedMuteEndsOnlyAtItsNewTime() {
        mute(0, id, 3);
        mute(2, id, 9);

        assertThat(onDay(8).announceEndedMutes()).isEmpty();
        assertThat(onDay(9).announceEndedMutes()).extracting(Transition::issue).containsExactly(id);
        assertThat(ended()).containsExactly(id);
    }

    @Test
    void oneThatIsEndedOrUndoneDoesNotRunOutAsWell() {
        mute(0, id, 9);
        mute(1, id, 1);
        assertThat(ended()).containsExactly(id);
        onDay(2).undo(mute(2, other, 9));
        mute(3, id, 3);

        assertThat(onDay(10).announceEndedMutes()).isEmpty();
        assertThat(ended()).containsExactly(id, other);
    }

    @Test
    void aNewMuteDoesNotHideThatTheLastHasRunOut() {
        mute(0, id, 3);
        mute(5, id, 9);
        assertThat(ended()).containsExactly(id);

        onDay(9).decide(new Decision.Note(other, "any decision will do"));
        assertThat(ended()).containsExactly(id, id);
    }

    @Test
    void mergedIssuesEndOnceUnderTheIdOfTheSurvivor() {
        mute(0, id, 3);
        mute(0, other, 3);
        onDay(1).decide(new Decision.Merge(id, other));
        assertThat(ended()).isEmpty();

        onDay(3).announceEndedMutes();
        assertThat(ended()).containsExactly(other);
    }

    @Test
    void anIssueOfAnOpenBuildHasItsEndToo() {
        List<Build> builds = Story.of("F.F....").with("a.B#c", "....U..").builds();
        onDay(0).record(builds.get(4), 2);
        String fresh = onDay(0).issues().get(2).id();
        mute(0, fresh, 3);

        assertThat(onDay(1).record(builds.get(5), 2).transitions()).isEmpty();
        assertThat(onDay(3).record(builds.get(6), 2).transitions())
                .filteredOn(Transition::muteEnded)
                .extracting(Transition::issue)
                .containsExactly(fresh);
    }

    @Test
    void anImportAnnouncesNoEndAndLosesNone() throws IOException {
        mute(0, id, 3);
        mute(0, other, 9);
        onDay(5).backfill(BUILDS.get(4));
        export(5);
        assertThat(ended()).isEmpty();
        assertThat(onDay(5, "copy.db").announceEndedMutes()).isEmpty();

        assertThat(onDay(9, "copy.db").announceEndedMutes())
                .extracting(Transition::issue)
                .containsExactly(other);
        assertThat(onDay(9).announceEndedMutes()).extracting(Transition::issue).containsExactlyInAnyOrder(id, other);
    }

    @Test
    void anEndThatCameWithAnExportIsNotAnnouncedAgain() throws IOException {
        mute(0, id, 3);
        export(1);
        onDay(4).announceEndedMutes();
        export(4);

        assertThat(onDay(4, "copy.db").announceEndedMutes()).isEmpty();
        assertThat(endsIn(onDay(4, "copy.db").announcements())).containsExactly(id);
    }

    @Test
    void aDryRunNamesAnEndAndAnnouncesNothing() {
        mute(0, id, 3);
        Actions dry = new Actions(
                List.of(), Threshold.USUAL, Network.of(Network.USUAL_TIMEOUT, ProxySelector.getDefault()), true);

        assertThat(onDay(4).alone().deliver(dry).done())
                .extracting(Delivery.Entry::issue)
                .containsExactly(id);
        assertThat(ended()).isEmpty();
    }
}
