package io.fixdetect.cli.evidence;

import io.fixdetect.timing.Slowdown;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.text.Figures;
import io.fixdetect.view.text.TextLines;
import io.fixdetect.view.text.Words;
import java.time.Duration;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** The tests that have become slower, as text and JSON. */
record SlowdownsView(int builds, int tests, List<Slowdown> found) {
    String text(int top) {
        TextLines out = new TextLines();
        long slower = found.stream()
                .map(each -> List.of(each.test(), each.variant()))
                .distinct()
                .count();
        out.add(Words.number(slower) + " of " + Words.count(tests, "test") + " became slower in "
                + Words.count(builds, "build") + ".");
        for (Slowdown slowdown : found.subList(0, Math.min(top, found.size()))) {
            out.entry("+" + seconds(slowdown.added()), Words.test(slowdown.test(), slowdown.variant()));
            out.indented("It went from " + seconds(slowdown.before()) + " to " + seconds(slowdown.after()) + " in "
                    + Words.builds(slowdown.firstBuild(), slowdown.lastBuild())
                    + slowdown.commit()
                            .map(commit -> ", most likely with commit " + Words.commit(commit))
                            .orElse("")
                    + ".");
            out.indented("It has run " + Words.count(slowdown.runsSince(), "time") + " since, and now takes "
                    + seconds(slowdown.now()) + ".");
        }
        if (found.size() > top) {
            out.paragraph("... and " + Words.number(found.size() - top) + " more; see --top.");
        }
        return out.toString();
    }

    private static String seconds(Duration duration) {
        return Figures.of(inSeconds(duration)) + " s";
    }

    private static double inSeconds(Duration duration) {
        return duration.toMillis() / 1000.0;
    }

    ObjectNode json() {
        return Json.document()
                .put("builds", builds)
                .put("tests", tests)
                .putPOJO("slowdowns", found.stream().map(SlowdownsView::slowdown));
    }

    private static ObjectNode slowdown(Slowdown slowdown) {
        return Json.object()
                .put("test", slowdown.test().value())
                .put("variant", slowdown.variant())
                .put("build", slowdown.build())
                .put("firstBuild", slowdown.firstBuild())
                .put("lastBuild", slowdown.lastBuild())
                .putPOJO("commit", slowdown.commit())
                .put("before", inSeconds(slowdown.before()))
                .put("after", inSeconds(slowdown.after()))
                .put("now", inSeconds(slowdown.now()))
                .put("runsSince", slowdown.runsSince());
    }
}
