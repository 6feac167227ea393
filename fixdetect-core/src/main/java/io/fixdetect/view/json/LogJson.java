package io.fixdetect.view.json;

import io.fixdetect.decision.DecisionText;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Logged;
import io.fixdetect.model.Transition;
import io.fixdetect.view.text.LogText;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** A store's announcements and decisions. */
public final class LogJson {

    private LogJson() {}

    public static ObjectNode of(List<Logged<Transition>> announcements, List<Logged<Decision>> decisions) {
        return Json.document()
                .putPOJO("announcements", announcements.stream().map(LogJson::announcement))
                .putPOJO("decisions", decisions.stream().map(LogJson::decision));
    }

    private static ObjectNode announcement(Logged<Transition> entry) {
        return numbered(entry).setAll(ReviewJson.StateChange.of(entry.value()).toNode());
    }

    public static ObjectNode decision(Logged<Decision> entry) {
        DecisionText text = DecisionText.of(entry.value());
        return numbered(entry).put("kind", text.kind()).putPOJO("arguments", text.arguments());
    }

    private static ObjectNode numbered(Logged<?> entry) {
        return Json.object().put("number", entry.number()).put("time", LogText.time(entry));
    }
}
