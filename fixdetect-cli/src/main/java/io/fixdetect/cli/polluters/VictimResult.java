package io.fixdetect.cli.polluters;

import io.fixdetect.model.Failure;
import io.fixdetect.model.Pollution;
import io.fixdetect.model.TestId;
import io.fixdetect.symptom.secrets.Secrets;
import io.fixdetect.view.json.IssueJson;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.text.PollutionText;
import io.fixdetect.view.text.TextLines;
import io.fixdetect.view.text.Words;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/**
 * Whether a test is a victim.
 *
 * @param detail why not, as a phrase; empty if it is
 * @param failure how it fails
 * @param jvms how many it took
 */
record VictimResult(
        TestId test, Verdict verdict, String detail, Optional<Pollution> pollution, Failure failure, int jvms) {
    /** What the runs showed. */
    enum Verdict {
        /** It always passed alone, and always failed after its polluter. */
        VICTIM,
        /** It is broken, or needs another test to run first. */
        FAILS_ALONE,
        /** It both passed and failed in one order. */
        FLAKY,
        /** No order that was tried made it fail. */
        NOT_REPRODUCED
    }

    String text() {
        TextLines out = new TextLines();
        if (pollution.isEmpty()) {
            out.add(verdict + ": " + test + " " + detail + " (" + Words.count(jvms, "JVM") + ").");
            return out.toString();
        }
        PollutionText view = new PollutionText(pollution.get());
        out.add(verdict + ": " + test + " is " + view.cause() + " (" + Words.count(jvms, "JVM") + ").");
        view.details().stream().skip(1).forEach(out::add);
        out.paragraph("To reproduce it:");
        out.add("  " + view.command());
        return out.toString();
    }

    ObjectNode json() {
        return Json.document()
                .put("verdict", verdict.name())
                .setAll(pollution
                        .map(IssueJson::pollution)
                        .orElseGet(
                                () -> Json.object().put("victim", test.value()).put("summary", detail)))
                .put("jvms", jvms)
                .putPOJO("failure", Secrets.mask(failure));
    }
}
