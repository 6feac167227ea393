package io.fixdetect.view;

import io.fixdetect.decision.DecisionText;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Logged;
import io.fixdetect.model.Transition;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.json.JsonWriter;
import io.fixdetect.view.text.PlainText;
import io.fixdetect.view.text.PollutionText;
import io.fixdetect.view.text.Printable;
import io.fixdetect.view.text.VerificationText;
import io.fixdetect.view.text.Words;
import java.time.temporal.ChronoUnit;
import java.util.List;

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

    public static String json(List<Logged<Transition>> announcements, List<Logged<Decision>> decisions) {
        return JsonWriter.document(json -> json.putObjects(
                        "announcements",
                        announcements,
                        entry -> Json.transition(
                                json.put("number", entry.number()).put("time", time(entry)), entry.value()))
                .putObjects("decisions", decisions, entry -> decision(json, entry)));
    }

    public static void decision(JsonWriter json, Logged<Decision> entry) {
        DecisionText text = DecisionText.of(entry.value());
        json.put("number", entry.number())
                .put("time", time(entry))
                .put("kind", text.kind())
                .putTexts("arguments", text.arguments());
    }

    private static String time(Logged<?> entry) {
        return entry.time().truncatedTo(ChronoUnit.SECONDS).toString();
    }
}
