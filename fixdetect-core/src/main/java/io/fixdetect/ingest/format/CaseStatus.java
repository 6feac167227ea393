package io.fixdetect.ingest.format;

import io.fixdetect.ingest.values.ClippedText;
import io.fixdetect.ingest.values.Outcomes;
import io.fixdetect.model.Outcome;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** What the attributes and the less usual children of a test case say of its outcome. */
final class CaseStatus {
    /** GoogleTest and CTest say this of a case that ran; its children tell whether it failed. */
    private static final Set<String> RAN = Set.of("run", "completed");

    private static final Set<String> NOT_RUN =
            Set.of("filtered", "undefined", "excluded", "incomplete", "risky", "warning");

    /** Children that say nothing of the outcome. */
    private static final Set<String> DETAILS = Set.of(
            "system-out",
            "system-err",
            "stdout",
            "stderr",
            "output",
            "log",
            "logs",
            "properties",
            "property",
            "parameters",
            "metadata",
            "description",
            "tags",
            "labels",
            "links",
            "steps",
            "attachment",
            "attachments",
            "artifacts",
            "screenshot",
            "screenshots",
            "video",
            "weblink");

    private Outcome outcome = Outcome.PASS;
    private String notUnderstood = "";

    void addAttribute(String name, String value) {
        if (!value.isEmpty() && !RAN.contains(value.toLowerCase(Locale.ROOT)) && !add(value)) {
            notUnderstood = name + "=\"" + ClippedText.clip(value, 100) + "\"";
        }
    }

    /** Returns the outcome that an element of this name stands for, if any. */
    Optional<Outcome> addChild(String element) {
        if (!DETAILS.contains(element.toLowerCase(Locale.ROOT)) && !add(element)) {
            notUnderstood = "<" + ClippedText.clip(element, 100) + ">";
        }
        return Outcomes.parse(element);
    }

    /** A failure outweighs a skip, and that a pass. What is not understood proves nothing, like a skip. */
    private boolean add(String word) {
        Optional<Outcome> said =
                NOT_RUN.contains(word.toLowerCase(Locale.ROOT)) ? Optional.of(Outcome.SKIP) : Outcomes.parse(word);
        Outcome next = said.orElse(Outcome.SKIP);
        if (next != Outcome.PASS && !outcome.isFailure()) {
            outcome = next;
        }
        return said.isPresent();
    }

    Outcome outcome() {
        return outcome;
    }

    /** The attribute or element that is no known outcome, such as that of an interrupted test; else the empty string. */
    String notUnderstood() {
        return notUnderstood;
    }
}
