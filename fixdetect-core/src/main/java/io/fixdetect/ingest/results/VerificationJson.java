package io.fixdetect.ingest.results;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.files.JsonCursor;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Internal;
import io.fixdetect.model.Tally;
import io.fixdetect.model.Verification;
import java.io.StringReader;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.Map;

/**
 * Reads what {@code fixdetect verify --format json} prints, to add it to another copy of the history.
 *
 * @hidden
 */
@Internal
public final class VerificationJson {
    private final JsonCursor json;
    private final Map<String, Object> values = new HashMap<>();

    private VerificationJson(JsonCursor json) {
        this.json = json;
    }

    /**
     * Reads one document.
     *
     * @param source what messages call it
     */
    public static Decision.Verify read(String source, String text) throws InputException {
        if (text.isBlank()) {
            throw new InputException(source, "is empty; did fixdetect verify end with an error?");
        }
        return JsonCursor.read(source, new StringReader(text), json -> new VerificationJson(json).read());
    }

    private Decision.Verify read() throws InputException {
        try {
            json.properties(this::readProperty);
            return new Decision.Verify(
                    get("issue", String.class),
                    new Verification(
                            Verification.Verdict.valueOf(get("verdict", String.class)),
                            get("after", Tally.class),
                            get("before", Tally.class),
                            get("confidence", Double.class),
                            new Verification.Code(
                                    get("commit", String.class),
                                    get("modified", Boolean.class),
                                    get("against", String.class)),
                            get("detail", String.class),
                            Instant.parse(get("time", String.class))));
        } catch (IllegalArgumentException | DateTimeParseException e) {
            throw json.error("is not the JSON of fixdetect verify: " + e.getMessage());
        }
    }

    private void readProperty(String name) throws InputException {
        switch (name) {
            case "issue", "verdict", "commit", "against", "detail", "time" -> values.put(name, json.text());
            case "after", "before" -> values.put(name, tally());
            case "confidence" -> values.put(name, json.number());
            case "modified" -> values.put(name, json.flag());
            default -> json.skip();
        }
    }

    private Tally tally() throws InputException {
        Map<String, Integer> counts = new HashMap<>();
        json.properties(name -> {
            if (name.equals("failed") || name.equals("runs")) {
                counts.put(name, json.integer());
            } else {
                json.skip();
            }
        });
        return new Tally(counts.getOrDefault("failed", -1), counts.getOrDefault("runs", -1));
    }

    private <T> T get(String name, Class<T> type) {
        Object value = values.get(name);
        if (value == null) {
            throw new IllegalArgumentException("it has no \"" + name + '"');
        }
        return type.cast(value);
    }
}
