package io.fixdetect.cli.evidence;

import static io.fixdetect.view.text.Words.count;
import static io.fixdetect.view.text.Words.number;

import io.fixdetect.causal.Counting;
import io.fixdetect.experiment.Comparison;
import io.fixdetect.experiment.Comparison.Contrast;
import io.fixdetect.experiment.Comparison.Effect;
import io.fixdetect.experiment.Comparison.Entry;
import io.fixdetect.model.Rate;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.json.ReviewJson.GateSummary;
import io.fixdetect.view.text.GateResult;
import io.fixdetect.view.text.TextLines;
import io.fixdetect.view.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/** A comparison, as text and JSON. */
record ComparisonView(Comparison comparison, Optional<GateResult> gate) {
    private static final int MOST_FINDINGS = 50;
    private static final int MOST_UNDECIDED = 5;
    private static final int MOST_TESTS = 3;

    String text() {
        TextLines out = new TextLines();
        for (int i = 0; i < comparison.sides().size(); i++) {
            Comparison.Side<Double> side = comparison.sides().get(i);
            String size =
                    ofBuilds() ? count(side.data().longValue(), "build") : "exposure " + Words.amount(side.data());
            out.labelled(i == 0 ? "Control" : "Treatment", side.name() + ", " + size);
        }
        out.add(count(comparison.issues().size(), "issue") + ": " + number(comparison.count(Effect.CAUSED))
                + " caused, "
                + number(comparison.count(Effect.CURED)) + " cured, " + number(comparison.count(Effect.UNDECIDED))
                + " undecided, with " + Words.confidence(comparison.confidence()) + " confidence for all together.");
        if (comparison.dispersion() > 1) {
            out.add("Failures come in bursts here, so " + Words.decimal(comparison.dispersion())
                    + " builds count as one run.");
        }
        for (Effect effect : Effect.values()) {
            List<Entry> issues = comparison.issues().stream()
                    .filter(issue -> issue.effect() == effect)
                    .toList();
            int most = effect == Effect.UNDECIDED ? MOST_UNDECIDED : MOST_FINDINGS;
            TextLines.first(
                    most,
                    issues,
                    issue -> describe(issue, out),
                    more -> out.paragraph("... and " + number(more) + " more "
                            + effect.name().toLowerCase(Locale.ROOT) + "; --format json lists all."));
        }
        gate.ifPresent(asked -> out.paragraph(asked.sentence()));
        return out.toString();
    }

    private boolean ofBuilds() {
        return comparison.counting() == Counting.RUNS;
    }

    private void describe(Entry issue, TextLines out) {
        out.entry(issue.effect().name(), issue.id() + "  " + issue.title());
        out.indented(comparison.sides().get(0).name() + ": " + rate(issue.control()));
        issue.treatments().forEach(contrast -> out.indented(contrast.name() + ": " + summary(issue, contrast)));
        out.tests(issue.tests(), MOST_TESTS);
    }

    private String rate(Rate rate) {
        if (rate.exposure() == 0) {
            return ofBuilds() ? "its tests did not run, or failed in other ways" : "no exposure";
        }
        return ofBuilds()
                ? "failed " + number(rate.count()) + " of " + count((long) rate.exposure(), "run") + " ("
                        + Words.percent(rate.value()) + ")"
                : Words.crashes(rate);
    }

    private String summary(Entry issue, Contrast contrast) {
        return rate(contrast.rate())
                + switch (contrast.effect()) {
                    case CAUSED -> issue.control().count() == 0 ? "; new" : "; more frequent";
                    case CURED -> contrast.rate().count() == 0 ? "; gone" : "; rarer, but not gone";
                    case UNDECIDED -> {
                        if (contrast.difference().isEmpty()) {
                            yield "; nothing to compare";
                        }
                        yield contrast.rate().value() == issue.control().value() ? "; the same" : "; could be chance";
                    }
                };
    }

    ObjectNode json() {
        ObjectNode json = Json.document()
                .put("confidence", Json.share(comparison.confidence()))
                .put("unit", ofBuilds() ? "builds" : "exposure")
                .put("dispersion", Json.number(comparison.dispersion()))
                .set("control", side(comparison.sides().get(0)))
                .putPOJO("treatments", comparison.sides().stream().skip(1).map(ComparisonView::side))
                .putPOJO("issues", comparison.issues().stream().map(this::json));
        gate.ifPresent(asked -> json.putPOJO("gate", GateSummary.of(asked)));
        return json;
    }

    private static ObjectNode side(Comparison.Side<Double> side) {
        return Json.object().put("name", side.name()).put("exposure", Json.amount(side.data()));
    }

    private ObjectNode json(Entry issue) {
        return Json.object()
                .put("id", issue.id())
                .put("title", issue.title())
                .putPOJO("tests", issue.tests())
                .put("effect", issue.effect().name())
                .set("control", Json.rate(issue.control()))
                .putPOJO("treatments", issue.treatments().stream().map(contrast -> json(issue, contrast)));
    }

    private ObjectNode json(Entry issue, Contrast contrast) {
        return Json.object()
                .put("name", contrast.name())
                .put("effect", contrast.effect().name())
                .put("summary", summary(issue, contrast))
                .setAll(Json.rate(contrast.rate()))
                .put("pValue", Json.number(contrast.pValue()))
                .putPOJO("difference", contrast.difference().map(Json::estimate));
    }
}
