package io.fixdetect.view.text;

import io.fixdetect.decision.DecisionText;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Logged;
import io.fixdetect.model.Transition;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** A store's announcements and decisions, as text. */
public final class LogText {
    private LogText() {}

    public static String of(List<Logged<Transition>> announcements, List<Logged<Decision>> decisions) {
        StringBuilder text = new StringBuilder(announcements.isEmpty() ? "Nothing was announced.\n" : "Announced:\n");
        for (Logged<Transition> entry : announcements) {
            String build = Printable.line(Words.build(entry.value().build()));
            text.append("  " + time(entry) + "  " + build + "  " + PlainText.transition(entry.value()) + "\n");
        }
        text.append(decisions.isEmpty() ? "No decisions.\n" : "Decisions:\n");
        for (Logged<Decision> entry : decisions) {
            text.append("  " + time(entry) + "  " + entry.number() + "  " + of(entry.value()) + "\n");
        }
        return text.toString();
    }

    public static String of(Decision decision) {
        if (decision instanceof Decision.Verify verify) {
            return Printable.line("verify " + verify.issue() + " " + new VerificationText(verify.verification()).tag());
        }
        if (decision instanceof Decision.Polluted polluted) {
            return Printable.line(
                    polluted.pollution().victim() + " is " + new PollutionText(polluted.pollution()).cause());
        }
        if (decision instanceof Decision.KeepFix keep) {
            return Printable.line("keep " + keep.issue() + " fixed as of " + Words.build(keep.build())
                    + ", whatever was decided about other issues");
        }
        if (decision instanceof Decision.Mute mute) {
            return Printable.line(
                    "mute " + mute.issue() + " " + mute.until() + (mute.by().isEmpty() ? "" : " by " + mute.by())
                            + (mute.reason().isEmpty() ? "" : ": " + mute.reason()));
        }
        DecisionText text = DecisionText.of(decision);
        return Printable.line(text.kind() + " " + String.join(" ", text.arguments()))
                .strip();
    }

    public static String time(Logged<?> entry) {
        return entry.time().truncatedTo(ChronoUnit.SECONDS).toString();
    }
}
