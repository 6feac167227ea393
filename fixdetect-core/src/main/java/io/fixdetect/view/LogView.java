package io.fixdetect.view;

import io.fixdetect.decision.DecisionText;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Logged;
import io.fixdetect.model.Transition;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.json.ReviewJson;
import io.fixdetect.view.text.PlainText;
import io.fixdetect.view.text.PollutionText;
import io.fixdetect.view.text.Printable;
import io.fixdetect.view.text.VerificationText;
import io.fixdetect.view.text.Words;
import java.time.temporal.ChronoUnit;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** A store's announcements and decisions, as text and JSON. */
public final class LogView {
    private LogView() {}

    public static String text(List<Logged<Transition>> announcements, List<Logged<Decision>> decisions) {
        StringBuilder text = new StringBuilder(announcements.isEmpty() ? "Nothing was announced.\n" : "Announced:\n");
        for (Logged<Transition> entry : announcements) {
            String build = Printable.line(Words.build(entry.value().build()));
            text.append("  " + time(entry) + "  " + build + "  " + PlainText.transition(entry.value()) + "\n");
        }
        text.append(decisions.isEmpty() ? "No decisions.\n" : "Decisions:\n");
        for (Logged<Decision> entry : decisions) {
            text.append("  " + time(entry) + "  " + entry.number() + "  " + text(entry.value()) + "\n");
        }
        return text.toString();
    }

    public static String text(Decision decision) {
        if (decision instanceof Decision.Verify verify) {
            return Printable.line("verify " + verify.issue() + " " + new VerificationText(verify.verification()).tag());
        }
        if (decision instanceof Decision.Polluted polluted) {
            return Printable.line(
                    polluted.pollution().victim() + " is " + new PollutionText(polluted.pollution()).cause());
        }
        DecisionText text = DecisionText.of(decision);
        return Printable.line(text.kind() + " " + String.join(" ", text.arguments()))
                .strip();
    }

    public static ObjectNode json(List<Logged<Transition>> announcements, List<Logged<Decision>> decisions) {
        return Json.document()
                .putPOJO("announcements", announcements.stream().map(LogView::announcement))
                .putPOJO("decisions", decisions.stream().map(LogView::decision));
    }

    private static ObjectNode announcement(Logged<Transition> entry) {
        return numbered(entry).setAll(ReviewJson.StateChange.of(entry.value()).toNode());
    }

    public static ObjectNode decision(Logged<Decision> entry) {
        DecisionText text = DecisionText.of(entry.value());
        return numbered(entry).put("kind", text.kind()).putPOJO("arguments", text.arguments());
    }

    private static ObjectNode numbered(Logged<?> entry) {
        return Json.object().put("number", entry.number()).put("time", time(entry));
    }

    private static String time(Logged<?> entry) {
        return entry.time().truncatedTo(ChronoUnit.SECONDS).toString();
    }
}
