package io.fixdetect.cli.select;

import io.fixdetect.selection.Catch;
import io.fixdetect.selection.Recall;
import io.fixdetect.selection.Score;
import io.fixdetect.selection.Unit;
import io.fixdetect.view.json.JsonWriter;
import io.fixdetect.view.text.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.OptionalDouble;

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

    static void put(JsonWriter json, String name, Score score) {
        json.putObject(name, () -> {
            putShares(json, score.tests(), score.time());
            put(json, "all", score.all());
            put(json, "regressions", score.regressions());
        });
    }

    static void putShares(JsonWriter json, double tests, OptionalDouble time) {
        json.putNumber("testShare", tests);
        time.ifPresentOrElse(share -> json.putNumber("timeShare", share), () -> json.putNull("timeShare"));
    }

    private static void put(JsonWriter json, String name, Catch caught) {
        json.putObject(name, () -> {
            put(json, "changes", caught.changes());
            put(json, "failures", caught.failures());
        });
    }

    private static void put(JsonWriter json, String name, Recall recall) {
        json.putObject(name, () -> {
            json.putNumber("caught", recall.caught()).put("of", recall.of());
            if (recall.of() == 0) {
                json.putNull("recall");
            } else {
                json.putShare("recall", recall.share());
            }
            json.putShare("low", recall.low()).putShare("high", recall.high());
        });
    }
}
