package io.fixdetect.view.json;

import io.fixdetect.causal.Degrees;
import io.fixdetect.model.Blame;
import io.fixdetect.model.Causes;
import io.fixdetect.model.Estimate;
import io.fixdetect.model.Grouping;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Suspect;
import io.fixdetect.view.text.CauseSentences;
import java.util.List;

/** The properties of an issue that say why it fails. */
final class CausesJson {
    private final JsonWriter json;
    private final int mostSuspects;

    CausesJson(JsonWriter json, int mostSuspects) {
        this.json = json;
        this.mostSuspects = mostSuspects;
    }

    void put(Issue issue) {
        Causes causes = issue.causes();
        json.putObjects("symptoms", causes.grouping().symptoms(), this::symptom);
        causes.grouping()
                .related()
                .ifPresentOrElse(
                        related -> json.putObject(
                                "related",
                                () -> json.put("group", related.issues().get(0))
                                        .put("size", related.issues().size())
                                        .putTexts("issues", CauseSentences.relatedIds(issue))
                                        .putTexts("alikeIn", related.likenesses())),
                        () -> json.putNull("related"));
        blame("introduced", causes.introduced(), CauseSentences.introduced(issue));
        causes.ended()
                .ifPresentOrElse(
                        ended -> blame(
                                "ended", ended, CauseSentences.ended(issue).orElseThrow()),
                        () -> json.putNull("ended"));
    }

    private void symptom(Grouping.Symptom symptom) {
        json.put("id", symptom.id())
                .put("title", symptom.title())
                .put("summary", CauseSentences.symptom(symptom))
                .putTexts("tests", symptom.tests())
                .put("failures", symptom.failures())
                .putObjects(
                        "reasons",
                        symptom.reasons(),
                        reason -> json.put("kind", reason.kind().name())
                                .put("other", reason.other())
                                .put("build", reason.build())
                                .put("bothFailed", reason.shared().failed())
                                .put("eitherFailed", reason.shared().runs()));
    }

    private void blame(String name, Blame blame, String summary) {
        json.putObject(
                name,
                () -> json.put("summary", summary)
                        .put("known", blame.known())
                        .put("firstBuild", blame.firstBuild())
                        .put("lastBuild", blame.lastBuild())
                        .put("mayBeEarlier", blame.mayBeEarlier())
                        .putObjects("commits", likeliest(blame.commits()), this::commit)
                        .putObjects("files", likeliest(blame.files()), this::place)
                        .putObjects("methods", likeliest(blame.methods()), this::place));
    }

    private List<Suspect> likeliest(List<Suspect> suspects) {
        return suspects.subList(0, Math.min(mostSuspects, suspects.size()));
    }

    private void commit(Suspect suspect) {
        suspect(suspect);
        json.put("subject", suspect.commit().subject())
                .put("author", suspect.commit().author());
        Json.tally(json, "before", suspect.before());
        Json.tally(json, "after", suspect.after());
    }

    private void place(Suspect suspect) {
        suspect(suspect);
        json.put("commit", suspect.commit().id());
    }

    private void suspect(Suspect suspect) {
        json.put("name", suspect.name())
                .put("build", suspect.build())
                .put("wholeBuild", suspect.wholeBuild())
                .putShare("probability", suspect.probability())
                .put("overlap", suspect.overlap().name())
                .put("basis", suspect.basis().name());
        degree(suspect.degree());
    }

    void put(Degrees degrees, List<String> builds) {
        json.putObjects("degrees", degrees.periods(), period -> {
            json.put("firstBuild", builds.get(period.from()))
                    .put("lastBuild", builds.get(period.to() - 1))
                    .put("failed", period.runs().failed())
                    .put("runs", period.runs().runs());
            degree(period.degree());
        });
    }

    private void degree(Estimate degree) {
        json.putObject(
                "degree",
                () -> json.putNumber("value", degree.value())
                        .putNumber("low", degree.low())
                        .putNumber("high", degree.high()));
    }
}
