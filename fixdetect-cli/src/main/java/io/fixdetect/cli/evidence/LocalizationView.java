package io.fixdetect.cli.evidence;

import static io.fixdetect.view.text.Words.count;
import static java.util.stream.Collectors.joining;

import io.fixdetect.experiment.Localization;
import io.fixdetect.experiment.Localization.Place;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.text.TextLines;
import io.fixdetect.view.text.Words;
import java.util.List;
import java.util.Locale;
import tools.jackson.databind.node.ObjectNode;

/** The first places of a ranking, as text and JSON. A tie is never cut in two. */
public record LocalizationView(Localization localization, int top) {
    private static final int MOST_LINES = 8;

    private List<Place> places() {
        List<Place> all = localization.ranking();
        return all.size() <= top ? all : all.subList(0, all.get(top - 1).rank());
    }

    private String level() {
        return localization.level().name().toLowerCase(Locale.ROOT);
    }

    public String text() {
        TextLines out = new TextLines();
        out.add(count(localization.failingTests(), "failing test") + " and " + Words.number(localization.passingTests())
                + " passing; by " + localization.measure().title() + ", at the level of the " + level() + ".");
        if (localization.ranking().isEmpty()) {
            out.add("The failing tests ran none of the code whose coverage was taken.");
            return out.toString();
        }
        out.paragraph("RANK  SHARE  PLACE");
        List<Place> places = places();
        for (Place place : places) {
            out.add(String.format(Locale.ROOT, "%4d  %4.0f%%  %s", place.rank(), 100 * place.share(), place.name()));
            out.add(" ".repeat(13) + lines(place) + "run by "
                    + Words.number((long) place.table().failedWith()) + " failing and "
                    + count((long) place.table().passedWith(), "passing test") + ", score "
                    + Words.decimal(place.score()));
        }
        if (places.size() < localization.ranking().size()) {
            out.add("... and " + Words.number(localization.ranking().size() - places.size()) + " more; see --top.");
        }
        return out.toString();
    }

    private String lines(Place place) {
        if (place.lines().isEmpty() || localization.level() == Localization.Level.LINE) {
            return "";
        }
        return place.lines().stream()
                .limit(MOST_LINES)
                .map(Object::toString)
                .collect(joining(
                        ", ",
                        place.lines().size() == 1 ? "line " : "lines ",
                        place.lines().size() > MOST_LINES ? ", ...: " : ": "));
    }

    public ObjectNode json() {
        return Json.document()
                .put("measure", localization.measure().id())
                .put("level", level())
                .put("failingTests", localization.failingTests())
                .put("passingTests", localization.passingTests())
                .putPOJO("ranking", places().stream().map(LocalizationView::place));
    }

    private static ObjectNode place(Place place) {
        return Json.object()
                .put("name", place.name())
                .put("rank", place.rank())
                .put("share", Json.number(place.share()))
                .put("score", Json.number(place.score()))
                .put("failing", (long) place.table().failedWith())
                .put("passing", (long) place.table().passedWith())
                .putPOJO("lines", place.lines());
    }
}
