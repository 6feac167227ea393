package io.fixdetect.cli.evidence;

import io.fixdetect.changepoint.Change;
import io.fixdetect.changepoint.Segment;
import io.fixdetect.changepoint.Segmentation;
import io.fixdetect.ingest.SeriesCsv;
import io.fixdetect.view.chart.SeriesChart;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.text.Clip;
import io.fixdetect.view.text.Figures;
import io.fixdetect.view.text.TextLines;
import io.fixdetect.view.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tools.jackson.databind.node.ObjectNode;

/** The change points of a CSV column, as text, JSON and a chart. Indexes are those of the file's rows. */
record ChangePointsView(SeriesCsv csv, String method, Segmentation found) {
    /** A spread that has not changed by this factor is not worth a word. */
    private static final double NOTABLE_SPREAD = 1.5;

    String summary() {
        return (found.changes().isEmpty()
                        ? "No change point"
                        : Words.count(found.changes().size(), "change point")) + " in "
                + Words.count(csv.series().length(), "row") + " of " + csv.name() + ", by the method " + method + ".";
    }

    String text() {
        TextLines out = new TextLines();
        out.add(summary());
        if (found.changes().isEmpty()) {
            Segment only = found.segments().get(0);
            if (only.slope() != 0) {
                double rise = only.slope() * only.length();
                out.add("It has a trend, from " + Figures.of(only.at(0), rise) + " to "
                        + Figures.of(only.at(only.end() - 1), rise) + ".");
            }
        } else {
            out.entry("INDEX", "CHANGE");
        }
        for (int i = 0; i < found.changes().size(); i++) {
            Change change = found.changes().get(i);
            out.labelled(
                    Integer.toString(csv.row(change.index())),
                    csv.label(change.index())
                                    .map(label -> Clip.middle(label, 60) + ": ")
                                    .orElse("")
                            + describe(
                                    change,
                                    found.segments().get(i),
                                    found.segments().get(i + 1)));
        }
        return out.toString();
    }

    private String describe(Change change, Segment old, Segment next) {
        List<String> parts = new ArrayList<>();
        parts.add((change.direction() == Change.Direction.NONE ? "level" : name(change.direction())) + " from "
                + Figures.of(change.before(), change.size()) + " to " + Figures.of(change.after(), change.size()));
        if (old.slope() != next.slope()) {
            parts.add("slope from " + Figures.of(old.slope()) + " to " + Figures.of(next.slope()));
        }
        double wider = Math.max(old.spread(), next.spread());
        if (wider > NOTABLE_SPREAD * Math.min(old.spread(), next.spread()) && wider > Math.abs(change.size())) {
            parts.add("spread from " + Figures.of(old.spread()) + " to " + Figures.of(next.spread()));
        }
        change.range()
                .filter(range -> range.first() < range.last())
                .ifPresent(range -> parts.add(
                        "probably between index " + csv.row(range.first()) + " and " + csv.row(range.last())));
        change.pValue().ifPresent(p -> parts.add("p = " + Figures.of(p)));
        return String.join("; ", parts);
    }

    private static String name(Change.Direction direction) {
        return direction.name().toLowerCase(Locale.ROOT);
    }

    ObjectNode json() {
        return Json.document()
                .put("method", method)
                .put("column", csv.name())
                .put("values", csv.series().length())
                .putPOJO("changePoints", found.changes().stream().map(this::json))
                .putPOJO("segments", found.segments().stream().map(this::json));
    }

    private ObjectNode json(Segment segment) {
        return Json.object()
                .put("start", csv.row(segment.start()))
                .put("end", csv.row(segment.end() - 1) + 1L)
                .put("level", Json.measurement(segment.level()))
                .put("slope", Json.measurement(segment.slope()))
                .put("spread", Json.measurement(segment.spread()));
    }

    private ObjectNode json(Change change) {
        return Json.object()
                .put("index", csv.row(change.index()))
                .put("before", Json.measurement(change.before()))
                .put("after", Json.measurement(change.after()))
                .put("direction", change.direction().name())
                .put("size", Json.measurement(change.size()))
                .putPOJO("label", csv.label(change.index()))
                .putPOJO("range", change.range().map(this::inRows))
                .put(
                        "pValue",
                        change.pValue().isPresent()
                                ? Json.number(change.pValue().getAsDouble())
                                : null);
    }

    private Change.Range inRows(Change.Range range) {
        return new Change.Range(csv.row(range.first()), csv.row(range.last()));
    }

    /** A file of its own, with its colours in it. */
    String svg() {
        return new SeriesChart(csv, found, summary()).draw();
    }
}
