package io.fixdetect.view.json;

import static io.fixdetect.view.json.Json.object;
import static io.fixdetect.view.json.Json.share;
import static io.fixdetect.view.json.Json.tally;

import io.fixdetect.causal.Degrees;
import io.fixdetect.causal.Measure;
import io.fixdetect.model.Blame;
import io.fixdetect.model.Causes;
import io.fixdetect.model.ChangePoint;
import io.fixdetect.model.Cost;
import io.fixdetect.model.Event;
import io.fixdetect.model.Grouping;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Period;
import io.fixdetect.model.Pollution;
import io.fixdetect.model.Settings;
import io.fixdetect.model.Suspect;
import io.fixdetect.model.Timeline;
import io.fixdetect.model.Triage;
import io.fixdetect.model.Verification;
import io.fixdetect.view.summary.Stretch;
import io.fixdetect.view.summary.TestSummary;
import io.fixdetect.view.text.CauseSentences;
import io.fixdetect.view.text.PollutionText;
import io.fixdetect.view.text.Sentences;
import io.fixdetect.view.text.VerificationText;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** An issue as JSON, by itself and in a list. */
public final class IssueJson {
    private static final int MOST_SUSPECTS_IN_LIST = 3;

    private IssueJson() {}

    public static ObjectNode of(Issue issue, Settings settings) {
        Measure measure = Measure.named(settings.measure());
        Degrees degrees = Degrees.of(issue.timeline(), measure, settings.confidence());
        return Json.document()
                .setAll(issue(issue, issue.costs().recent(), Integer.MAX_VALUE))
                .set("times", times(issue))
                .put("measure", measure.id())
                .putPOJO(
                        "degrees",
                        degrees.periods().stream()
                                .map(period -> period(period, issue.timeline().builds())))
                .putPOJO("sample", issue.sample());
    }

    /** A test, with its issues. */
    public static ObjectNode of(TestSummary test) {
        Optional<Timeline> timeline = test.timeline();
        return Json.document()
                .put("test", test.test().value())
                .put("summary", Sentences.runs(test))
                .putPOJO(
                        "exposures",
                        timeline.map(runs -> tally(Stretch.all(runs).tally())))
                .putPOJO(
                        "failedBuilds",
                        timeline.stream().flatMap(runs -> runs.failedBuilds().mapToObj(runs.builds()::get)))
                .putPOJO(
                        "issues",
                        test.issues().stream()
                                .map(issue -> inList(issue, issue.costs().recent())));
    }

    static ObjectNode inList(Issue issue, Period period) {
        return issue(issue, period, MOST_SUSPECTS_IN_LIST);
    }

    static ObjectNode cost(Cost cost) {
        return object().put("redBuilds", cost.redBuilds())
                .put("retries", cost.retries())
                .put("retrySeconds", cost.retryTime().toSeconds());
    }

    /** Of the builds in which it first failed, last failed or changed state. */
    static ObjectNode times(Issue issue) {
        ObjectNode json = object();
        Stream.concat(
                        Stream.of(issue.firstFailedBuild(), issue.lastFailedBuild()),
                        issue.events().stream().map(Event::build))
                .forEach(build -> issue.timeOf(build).time().ifPresent(time -> json.put(build, time.toString())));
        return json;
    }

    private static ObjectNode issue(Issue issue, Period period, int mostSuspects) {
        ObjectNode json = object().put("id", issue.id())
                .put("title", issue.title())
                .put("state", issue.state().name())
                .put("summary", Sentences.why(issue))
                .putPOJO("tests", issue.tests())
                .putPOJO("variants", issue.variants())
                .put("failures", issue.failures())
                .put("confidence", share(issue.confidence()))
                .put("cleanRuns", issue.cleanRuns())
                .put("cleanRunsNeeded", issue.cleanRunsNeeded())
                .put("firstFailedBuild", issue.firstFailedBuild())
                .put("lastFailedBuild", issue.lastFailedBuild())
                .put("passesBefore", issue.timeline().lead().passes())
                .set("exposures", tally(issue.exposures()))
                .put("regression", issue.isRegression())
                .putPOJO("change", issue.change().map(IssueJson::change))
                .putPOJO("rateUnder", issue.fixEvidence().rateUnder().map(Json::share))
                .set("sideBranches", tally(issue.fixEvidence().onSideBranches()))
                .putPOJO("reruns", issue.fixEvidence().reruns().map(IssueJson::verification))
                .putPOJO("weakening", issue.fixEvidence().weakening())
                .putPOJO("owners", issue.owners())
                .put("flaky", issue.costs().flaky())
                .set(
                        "cost",
                        object().set("period", cost(issue.costs().in(period)))
                                .set("total", cost(issue.costs().total()))
                                .putPOJO("saved", issue.costs().saved().map(IssueJson::cost)));
        if (!issue.triage().equals(Triage.NONE)) {
            json.set("triage", triage(issue.triage()));
        }
        issue.firstFailedUrl().ifPresent(url -> json.put("firstFailedUrl", url));
        issue.lastFailedUrl().ifPresent(url -> json.put("lastFailedUrl", url));
        if (!issue.jobs().isEmpty()) {
            json.putPOJO("jobs", issue.jobs().stream().map(IssueJson::inJob));
        }
        Causes causes = issue.causes();
        return json.putPOJO("events", issue.events())
                .putPOJO("symptoms", causes.grouping().symptoms().stream().map(IssueJson::symptom))
                .putPOJO("related", causes.grouping().related().map(related -> related(related, issue)))
                .set("introduced", blame(causes.introduced(), CauseSentences.introduced(issue), mostSuspects))
                .putPOJO(
                        "ended",
                        causes.ended()
                                .map(ended ->
                                        blame(ended, CauseSentences.ended(issue).orElseThrow(), mostSuspects)));
    }

    private static ObjectNode inJob(Issue.InJob part) {
        return Json.job(part.job())
                .put("id", part.id())
                .put("state", part.state().name())
                .put("failures", part.failures())
                .put("lastFailedBuild", part.lastFailedBuild())
                .putPOJO("lastFailedUrl", part.lastFailedUrl());
    }

    private static ObjectNode change(ChangePoint change) {
        return object().put("kind", change.kind().name())
                .put("firstBuild", change.firstBuild())
                .put("likeliestBuild", change.likeliestBuild())
                .put("lastBuild", change.lastBuild())
                .put("confidence", share(change.confidence()))
                .set("before", tally(change.before()))
                .set("after", tally(change.after()));
    }

    private static ObjectNode triage(Triage triage) {
        return object().putPOJO("assignee", triage.assignee())
                .putPOJO("ticket", triage.ticket())
                .putPOJO("mutedUntil", triage.mutedUntil().map(Instant::toString))
                .putPOJO("mutedBy", triage.mutedBy())
                .putPOJO("muteReason", triage.muteReason())
                .putPOJO("claim", triage.claim())
                .putPOJO("notes", triage.notes())
                .putPOJO("verifications", triage.verifications().stream().map(IssueJson::verification))
                .putPOJO("formerIds", triage.formerIds())
                .putPOJO("pollution", triage.pollution().map(IssueJson::pollution));
    }

    public static ObjectNode verification(Verification verification) {
        Verification.Code code = verification.code();
        return object().put("verdict", verification.verdict().name())
                .put("summary", new VerificationText(verification).summary())
                .set("after", tally(verification.after()))
                .set("before", tally(verification.before()))
                .put("commit", code.commit().isEmpty() ? null : code.commit())
                .put("modified", code.modified())
                .put("against", code.control().isEmpty() ? null : code.control())
                .put("againstParent", code.againstParent())
                .put("confidence", share(verification.confidence()))
                .put("detail", verification.detail())
                .put("time", verification.time().toString());
    }

    public static ObjectNode pollution(Pollution pollution) {
        return object().put("victim", pollution.victim().value())
                .put("summary", new PollutionText(pollution).cause())
                .putPOJO("pollutedBy", pollution.polluters())
                .putPOJO("paths", pollution.paths())
                .putPOJO("cleaner", pollution.cleaner())
                .put("command", pollution.command());
    }

    private static ObjectNode symptom(Grouping.Symptom symptom) {
        return object().put("id", symptom.id())
                .put("title", symptom.title())
                .put("summary", CauseSentences.symptom(symptom))
                .putPOJO("tests", symptom.tests())
                .put("failures", symptom.failures())
                .putPOJO("reasons", symptom.reasons().stream().map(IssueJson::reason));
    }

    private static ObjectNode reason(Grouping.Reason reason) {
        return object().put("kind", reason.kind().name())
                .put("other", reason.other())
                .put("build", reason.build())
                .put("bothFailed", reason.shared().failed())
                .put("eitherFailed", reason.shared().runs());
    }

    private static ObjectNode related(Grouping.Related related, Issue issue) {
        return object().put("group", related.issues().get(0))
                .put("size", related.issues().size())
                .putPOJO("issues", CauseSentences.relatedIds(issue))
                .putPOJO("alikeIn", related.likenesses());
    }

    private static ObjectNode blame(Blame blame, String summary, int most) {
        return object().put("summary", summary)
                .put("step", blame.step().name())
                .put("known", blame.known())
                .put("firstBuild", blame.firstBuild())
                .put("lastBuild", blame.lastBuild())
                .put("mayBeEarlier", blame.mayBeEarlier())
                .putPOJO("commits", blame.commits().stream().limit(most).map(IssueJson::commit))
                .putPOJO("files", blame.files().stream().limit(most).map(IssueJson::place))
                .putPOJO("methods", blame.methods().stream().limit(most).map(IssueJson::place));
    }

    private static ObjectNode commit(Suspect suspect) {
        return suspect(suspect)
                .put("subject", suspect.commit().subject())
                .put("author", suspect.commit().author())
                .set("before", tally(suspect.before()))
                .set("after", tally(suspect.after()));
    }

    private static ObjectNode place(Suspect suspect) {
        return suspect(suspect).put("commit", suspect.commit().id());
    }

    private static ObjectNode suspect(Suspect suspect) {
        return object().put("name", suspect.name())
                .put("build", suspect.build())
                .put("wholeBuild", suspect.wholeBuild())
                .put("probability", share(suspect.probability()))
                .put("overlap", suspect.overlap().name())
                .put("basis", suspect.basis().name())
                .putPOJO("degree", Json.estimate(suspect.degree()));
    }

    private static ObjectNode period(Degrees.Period period, List<String> builds) {
        return object().put("firstBuild", builds.get(period.from()))
                .put("lastBuild", builds.get(period.to() - 1))
                .put("failed", period.runs().failed())
                .put("runs", period.runs().runs())
                .putPOJO("degree", Json.estimate(period.degree()));
    }
}
