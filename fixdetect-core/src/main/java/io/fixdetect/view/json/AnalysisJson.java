package io.fixdetect.view.json;

import io.fixdetect.causal.Measure;
import io.fixdetect.gate.GateReplay;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Period;
import io.fixdetect.view.summary.Health;
import io.fixdetect.view.summary.JobStatus;
import io.fixdetect.view.summary.Week;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/** The document of a whole job, as {@code analyze} and {@code status} print it. */
public final class AnalysisJson {
    private AnalysisJson() {}

    public static ObjectNode of(Analysis analysis) {
        return of(JobStatus.of(analysis));
    }

    /** It lists old issues too. */
    public static ObjectNode of(JobStatus status) {
        Analysis analysis = status.analysis();
        ObjectNode json = Json.document();
        if (!analysis.jobs().isEmpty()) {
            json.putPOJO("jobs", analysis.jobs().stream().map(Json::job));
        }
        if (status.isPeriodAsked()) {
            json.set(
                    "period",
                    health(status.health())
                            .put(
                                    "trend",
                                    status.health()
                                            .against(status.healthBefore())
                                            .name())
                            .set("before", health(status.healthBefore()))
                            .putPOJO(
                                    "weeks",
                                    Week.of(analysis, status.period()).stream()
                                            .map(week -> Json.object()
                                                    .put("monday", week.monday().toString())
                                                    .put("builds", week.red().runs())
                                                    .put("redBuilds", week.red().failed()))));
        }
        return json.put("builds", analysis.builds())
                .put("tests", analysis.tests())
                .putPOJO("results", analysis.results())
                .put("mainBuilds", analysis.mainBuilds())
                .put("requiredConfidence", Json.share(analysis.settings().confidence()))
                .put("measure", analysis.settings().measure())
                .put("bound", Json.number(Measure.boundOf(analysis.settings())))
                .putPOJO("issues", status.matching().stream().map(issue -> inList(issue, status)))
                .putPOJO("outages", analysis.outages())
                .putPOJO("branches", analysis.branches().stream().map(AnalysisJson::branch));
    }

    /** The property {@code gate} of a history that was replayed. */
    public static ObjectNode of(GateReplay replay) {
        return Json.object()
                .put("redBuilds", replay.redBuilds())
                .put("turnedGreen", replay.turnedGreen())
                .put("heldByMissingResults", replay.heldByMissingResults())
                .put("turnedRed", replay.turnedRed())
                .putPOJO(
                        "lasted",
                        replay.missed().stream()
                                .map(failure -> Json.object()
                                        .put("build", failure.build())
                                        .putPOJO("branch", failure.branch())
                                        .put("test", failure.first().test().value())
                                        .put("variant", failure.first().variant())
                                        .put("title", failure.first().title())
                                        .put("builds", failure.builds())))
                .putPOJO("builds", replay.outcomes());
    }

    private static ObjectNode branch(BuildReview review) {
        ObjectNode json = Json.MAPPER.valueToTree(ReviewJson.of(review, Optional.empty()));
        return json.remove(List.of("schema", "changes"));
    }

    private static ObjectNode health(Health health) {
        ObjectNode json = Json.object();
        if (health.period() instanceof Period.Dates dates) {
            json.put("from", dates.from().toString()).put("to", dates.to().toString());
        }
        return json.put("builds", health.builds())
                .setAll(IssueJson.cost(health.cost()))
                .put("blockedBuilds", health.blocked())
                .put("otherRedBuilds", health.redAnyway())
                .put("opened", health.opened())
                .put("fixed", health.fixed())
                .put("reopened", health.reopened())
                .putPOJO("medianSecondsToFix", health.medianTimeToFix().map(Duration::toSeconds));
    }

    private static ObjectNode inList(Issue issue, JobStatus status) {
        ObjectNode json = IssueJson.inList(issue, status.period());
        return status.isPeriodAsked() ? json.set("times", IssueJson.times(issue)) : json;
    }
}
