package io.fixdetect.cli.select;

import io.fixdetect.selection.Catch;
import io.fixdetect.selection.Recall;
import io.fixdetect.selection.Score;
import io.fixdetect.selection.Unit;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.text.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.OptionalDouble;
import tools.jackson.databind.node.ObjectNode;

/** Scores as text and JSON. */
final class ScoreView {
    private static final String ROW = "%-24s %6s %6s   %-27s %s";

    private ScoreView() {}

    static String header(String title) {
        return String.format(Locale.ROOT, ROW, title, "tests", "time", "faulty changes caught", "failing tests caught");
    }

    static String row(String name, Score score, Catch caught) {
        return String.format(
                Locale.ROOT,
                ROW,
                "  " + name,
                percent(score.tests()),
                percent(score.time()),
                of(caught.changes()),
                of(caught.failures()));
    }

    private static String of(Recall recall) {
        return recall.of() == 0
                ? "none to catch"
                : percent(recall.share()) + " of " + Words.number(recall.of()) + " ("
                        + bound(recall.low(), RoundingMode.DOWN) + "-" + bound(recall.high(), RoundingMode.UP) + ")";
    }

    private static String bound(double share, RoundingMode rounding) {
        return BigDecimal.valueOf(share).movePointRight(2).setScale(1, rounding).toPlainString();
    }

    static String percent(OptionalDouble share) {
        return share.isPresent() ? percent(share.getAsDouble()) : "-";
    }

    static String percent(double share) {
        return bound(share, share > 0.999 && share < 1 - 1e-9 ? RoundingMode.DOWN : RoundingMode.HALF_UP) + "%";
    }

    static String units(Unit unit) {
        return unit == Unit.CLASS ? "whole classes" : "single tests";
    }

    static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    static ObjectNode json(Score score) {
        return shares(score.tests(), score.time())
                .set("all", json(score.all()))
                .set("regressions", json(score.regressions()));
    }

    private static ObjectNode json(Catch caught) {
        return Json.object().set("changes", json(caught.changes())).set("failures", json(caught.failures()));
    }

    private static ObjectNode json(Recall recall) {
        return Json.object()
                .put("caught", Json.number(recall.caught()))
                .put("of", recall.of())
                .put("recall", recall.of() == 0 ? null : Json.share(recall.share()))
                .put("low", Json.share(recall.low()))
                .put("high", Json.share(recall.high()));
    }

    static ObjectNode shares(double tests, OptionalDouble time) {
        return Json.object()
                .put("testShare", Json.number(tests))
                .put("timeShare", time.isPresent() ? Json.number(time.getAsDouble()) : null);
    }
}
