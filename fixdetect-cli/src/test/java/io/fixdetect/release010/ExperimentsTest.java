package io.fixdetect.release010;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.fixdetect.causal.Measure;
import io.fixdetect.experiment.Comparison;
import io.fixdetect.experiment.Crashes;
import io.fixdetect.experiment.EvidenceTable;
import io.fixdetect.experiment.FixCheck;
import io.fixdetect.experiment.Localization;
import io.fixdetect.experiment.Observation;
import io.fixdetect.experiment.Watch;
import io.fixdetect.ingest.CrashCsv;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.CrashIssue;
import io.fixdetect.model.CrashPeriod;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Rate;
import io.fixdetect.model.Report;
import io.fixdetect.model.Spectrum;
import io.fixdetect.model.State;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestRun;
import io.fixdetect.model.Verification;
import io.fixdetect.timing.Slowdown;
import io.fixdetect.timing.Slowdowns;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ExperimentsTest {
    @Test
    void checksAFixAgainstItsControl() {
        Watch watch = Watch.ofTests(List.of(Shop.TEST));
        FixCheck check = FixCheck.againstControl(0.95);

        while (check.verdict().isEmpty()) {
            check.record(watch.observe(Shop.report(check.isControlNext())));
        }

        assertThat(check.verdict()).contains(Verification.Verdict.CONFIRMED);
        assertThat(List.of(check.before(), check.after())).containsExactly(new Tally(check.goal(), 5), new Tally(0, 5));
        assertThat(check.detail()).isEmpty();
    }

    @Test
    void checksAFixAgainstItsHistory() throws Exception {
        Issue issue = Shop.detectorAfter(".F.F.F").issues().get(0);
        FixCheck check = FixCheck.againstHistory(FixCheck.historyOf(issue), 0.95);
        Watch watch = Watch.ofIssue(issue, issue.tests(), (test, failure) -> Optional.of(issue.id()));

        Observation seen = watch.observe(Shop.report(true));
        check.record(Observation.CLEAN);
        check.record(seen);

        assertThat(seen.kind()).isEqualTo(Observation.Kind.OCCURRED);
        assertThat(seen.detail()).isEqualTo(issue.title());
        assertThat(check.verdict()).contains(Verification.Verdict.REFUTED);
    }

    @Test
    void comparesBuilds() throws Exception {
        Comparison comparison = Comparison.ofBuilds(
                List.of(
                        new Comparison.Side<>("stable", Shop.history(".".repeat(20))),
                        new Comparison.Side<>("canary", Shop.history("F.".repeat(10)))),
                0.95);
        Comparison.Entry issue = comparison.issues().get(0);
        Comparison.Contrast canary = issue.treatments().get(0);

        assertThat(comparison.count(Comparison.Effect.CAUSED)).isEqualTo(1);
        assertThat(issue)
                .extracting(Comparison.Entry::title, Comparison.Entry::effect, Comparison.Entry::control)
                .containsExactly("IOException in Pool.acquire", Comparison.Effect.CAUSED, new Rate(0, 20));
        assertThat(canary.name()).isEqualTo("canary");
        assertThat(canary.rate().value()).isEqualTo(0.5);
        assertThat(canary.pValue()).isLessThan(0.001);
        assertThat(canary.difference().orElseThrow().low()).isPositive();
    }

    @Test
    void judgesAndComparesCrashes() throws Exception {
        List<CrashPeriod> periods = CrashCsv.read(Shop.EXAMPLES.resolve("crashes.csv"));
        Map<String, List<CrashPeriod>> versions = Crashes.byVersion(periods);

        Crashes crashes = Crashes.of(periods, 0.95);
        Comparison comparison = Comparison.ofCrashes(
                List.of(
                        new Comparison.Side<>("4.1", versions.get("4.1")),
                        new Comparison.Side<>("4.2", versions.get("4.2"))),
                0.95);

        assertThat(crashes.total().count()).isEqualTo(877);
        assertThat(crashes.issues())
                .extracting(
                        CrashIssue::title,
                        CrashIssue::state,
                        issue -> issue.rate().count())
                .contains(tuple("NullPointerException in Cart.total", State.FIXED, 400L));
        assertThat(comparison.count(Comparison.Effect.CURED)).isEqualTo(1);
        assertThat(EvidenceTable.of(crashes).rows()).hasSize(3);
    }

    @Test
    void localizesAFault() {
        List<String> elements = List.of("a.B#good():1", "a.B#bad():2");
        Spectrum spectrum = Spectrum.builder(elements)
                .test("a.T#x", true, 0, 1)
                .test("a.T#y", false, 0)
                .build();

        Localization found = Localization.of(spectrum, Measure.OCHIAI, Localization.Level.METHOD);

        assertThat(found.ranking())
                .extracting(
                        Localization.Place::name,
                        Localization.Place::rank,
                        Localization.Place::score,
                        Localization.Place::lines)
                .startsWith(tuple("a.B#bad()", 1, 1.0, List.of(2)));
    }

    @Test
    void writesTheEvidence() throws Exception {
        EvidenceTable table = EvidenceTable.of(Shop.detectorAfter(".F.F").analysis());
        StringWriter csv = new StringWriter();

        table.writeTo(csv);

        assertThat(table.rows().get(0).get(table.columns().indexOf("failed_runs")))
                .isEqualTo(2);
        assertThat(csv.toString()).startsWith("id,title,state,").hasLineCount(2);
    }

    @Test
    void findsASlowdown() {
        Slowdowns slowdowns = new Slowdowns();
        for (int build = 1; build <= 60; build++) {
            Duration duration = Duration.ofMillis((build <= 40 ? 1000 : 3000) + build * 7 % 5);
            TestRun run = new TestRun(Shop.TEST, List.of(Attempt.PASSED), Optional.of(duration));
            slowdowns.accept(Build.builder(Integer.toString(build), build)
                    .report(Report.of(List.of(run)))
                    .build());
        }

        assertThat(slowdowns.find(Slowdowns.USUAL_RATIO, Slowdowns.USUAL_INCREASE))
                .extracting(
                        Slowdown::test,
                        Slowdown::build,
                        found -> found.before().toSeconds(),
                        found -> found.after().toSeconds())
                .containsExactly(tuple(Shop.TEST, "41", 1L, 3L));
    }
}
