package io.fixdetect.view.json;

import io.fixdetect.causal.Degrees;
import io.fixdetect.causal.Measure;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.ChangePoint;
import io.fixdetect.model.Gate;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Pollution;
import io.fixdetect.model.Rate;
import io.fixdetect.model.Results;
import io.fixdetect.model.Settings;
import io.fixdetect.model.Tally;
import io.fixdetect.model.Transition;
import io.fixdetect.model.Triage;
import io.fixdetect.model.Verification;
import io.fixdetect.view.text.GateResult;
import io.fixdetect.view.text.IssuePriority;
import io.fixdetect.view.text.PollutionText;
import io.fixdetect.view.text.Sentences;
import io.fixdetect.view.text.VerificationText;
import java.util.Optional;

/** The JSON documents. Scripts rely on them: add properties freely, and rename or remove none. */
public final class Json {
    /** In a list of all issues. */
    private static final int MOST_SUSPECTS = 3;

    private Json() {}

    public static String of(Analysis analysis) {
        return JsonWriter.document(json -> {
            json.put("builds", analysis.builds()).put("tests", analysis.tests());
            results(json, analysis.results());
            json.put("mainBuilds", analysis.mainBuilds())
                    .putShare("requiredConfidence", analysis.settings().confidence())
                    .put("measure", analysis.settings().measure())
                    .putNumber("bound", Measure.boundOf(analysis.settings()))
                    .putObjects("issues", IssuePriority.sort(analysis.issues()), issue -> {
                        issue(json, issue);
                        new CausesJson(json, MOST_SUSPECTS).put(issue);
                    })
                    .putObjects(
                            "outages",
                            analysis.outages(),
                            outage -> json.put("firstBuild", outage.firstBuild())
                                    .put("lastBuild", outage.lastBuild())
                                    .put("builds", outage.builds())
                                    .put("failedTests", outage.failedTests())
                                    .put("title", outage.title())
                                    .put("ongoing", outage.ongoing()))
                    .putObjects("branches", analysis.branches(), review -> review(json, review));
        });
    }

    public static String of(Issue issue, Settings settings) {
        return JsonWriter.document(json -> {
            issue(json, issue);
            CausesJson causes = new CausesJson(json, Integer.MAX_VALUE);
            causes.put(issue);
            Measure measure = Measure.named(settings.measure());
            json.put("measure", measure.id());
            causes.put(
                    Degrees.of(issue.timeline(), measure, settings.confidence()),
                    issue.timeline().builds());
            json.putObject(
                    "sample",
                    () -> json.put("type", issue.sample().type())
                            .put("message", issue.sample().message())
                            .put("trace", issue.sample().trace()));
        });
    }

    public static String of(BuildReview review, Optional<Gate> gate) {
        return JsonWriter.document(json -> {
            review(json, review);
            json.putObjects("changes", review.transitions(), transition -> transition(json, transition));
            gate.ifPresent(asked -> gate(json, Sentences.viewOf(asked, review)));
        });
    }

    public static void transition(JsonWriter json, Transition transition) {
        json.put("build", transition.build())
                .put("issue", transition.issue())
                .put("title", transition.title())
                .put("from", transition.from())
                .put("to", transition.to().name());
    }

    private static void review(JsonWriter json, BuildReview review) {
        json.put("build", review.build()).put("branch", review.branch()).put("main", review.main());
        results(json, review.results());
        json.put("complete", review.complete())
                .put("outage", review.outage())
                .put("repeated", review.repeated())
                .putObjects(
                        "missing",
                        review.missing(),
                        missing -> json.put("test", missing.test().value()).put("variant", missing.variant()))
                .putObjects(
                        "failures",
                        review.findings(),
                        finding -> json.put("test", finding.test().value())
                                .put("variant", finding.variant())
                                .put("verdict", finding.verdict().name())
                                .put("passedOnRetry", finding.passedOnRetry())
                                .put("issue", finding.issue())
                                .put("title", finding.title())
                                .put("summary", Sentences.finding(finding, review.main())));
    }

    private static void results(JsonWriter json, Results results) {
        json.putObject(
                "results",
                () -> json.put("passed", results.passed())
                        .put("failed", results.failed())
                        .put("flaky", results.flaky())
                        .put("skipped", results.skipped()));
    }

    private static void issue(JsonWriter json, Issue issue) {
        json.put("id", issue.id())
                .put("title", issue.title())
                .put("state", issue.state().name())
                .put("summary", Sentences.why(issue))
                .putTexts("tests", issue.tests())
                .putTexts("variants", issue.variants())
                .put("failures", issue.failures())
                .putShare("confidence", issue.confidence())
                .put("cleanRuns", issue.cleanRuns())
                .put("cleanRunsNeeded", issue.cleanRunsNeeded())
                .put("firstFailedBuild", issue.firstFailedBuild())
                .put("lastFailedBuild", issue.lastFailedBuild());
        tally(json, "exposures", issue.exposures());
        json.put("regression", issue.isRegression());
        issue.change().ifPresentOrElse(change -> change(json, change), () -> json.putNull("change"));
        if (!issue.triage().equals(Triage.NONE)) {
            triage(json, issue.triage());
        }
        json.putObjects(
                "events",
                issue.events(),
                event -> json.put("build", event.build())
                        .put("state", event.state().name()));
    }

    private static void change(JsonWriter json, ChangePoint change) {
        json.putObject("change", () -> {
            json.put("kind", change.kind().name())
                    .put("firstBuild", change.firstBuild())
                    .put("likeliestBuild", change.likeliestBuild())
                    .put("lastBuild", change.lastBuild())
                    .putShare("confidence", change.confidence());
            tally(json, "before", change.before());
            tally(json, "after", change.after());
        });
    }

    public static void tally(JsonWriter json, String name, Tally tally) {
        json.putObject(
                name,
                () -> json.put("failed", tally.failed())
                        .put("runs", tally.runs())
                        .putShare("rate", tally.rate()));
    }

    public static void rate(JsonWriter json, Rate rate) {
        json.put("count", rate.count()).putAmount("exposure", rate.exposure()).putNumber("rate", rate.value());
    }

    private static void triage(JsonWriter json, Triage triage) {
        json.putObject("triage", () -> {
            json.put("assignee", triage.assignee())
                    .put("ticket", triage.ticket())
                    .put("mutedUntil", triage.mutedUntil())
                    .put("claim", triage.claim())
                    .putTexts("notes", triage.notes())
                    .putObjects("verifications", triage.verifications(), one -> verification(json, one))
                    .putTexts("formerIds", triage.formerIds());
            triage.pollution()
                    .ifPresentOrElse(
                            found -> json.putObject("pollution", () -> pollution(json, found)),
                            () -> json.putNull("pollution"));
        });
    }

    public static void verification(JsonWriter json, Verification verification) {
        Verification.Code code = verification.code();
        json.put("verdict", verification.verdict().name()).put("summary", new VerificationText(verification).summary());
        Json.tally(json, "after", verification.after());
        Json.tally(json, "before", verification.before());
        json.put("commit", Optional.of(code.commit()).filter(id -> !id.isEmpty()))
                .put("modified", code.modified())
                .put("against", Optional.of(code.control()).filter(id -> !id.isEmpty()))
                .putShare("confidence", verification.confidence())
                .put("detail", verification.detail())
                .put("time", verification.time().toString());
    }

    public static void pollution(JsonWriter json, Pollution pollution) {
        json.put("victim", pollution.victim().value())
                .put("summary", new PollutionText(pollution).cause())
                .putTexts("pollutedBy", pollution.polluters())
                .putTexts("paths", pollution.paths())
                .put("cleaner", pollution.cleaner())
                .put("command", pollution.command());
    }

    public static void gate(JsonWriter json, GateResult gate) {
        json.putObject("gate", () -> json.put("passed", gate.passed()).put("summary", gate.sentence()));
    }
}
