package io.fixdetect.ingest.files;

import io.fixdetect.ingest.InputException;
import io.fixdetect.model.TestId;
import java.io.IOException;
import java.io.Reader;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** Streams a JSON document. It stands on one value at a time, and whoever is given it must use up that value. */
public final class JsonCursor {
    private static final JsonFactory FACTORY = new JsonFactory();
    private static final String ADVICE_TO_PROGRAMMERS = "(?:: enable `| \\(not recognized as one since ).*";

    public interface Property {
        void read(String name) throws InputException;
    }

    public interface Element {
        void read() throws InputException;
    }

    public interface Document<T> {
        T read(JsonCursor json) throws InputException;
    }

    private final String source;
    private final JsonParser parser;

    private JsonCursor(String source, JsonParser parser) {
        this.source = source;
        this.parser = parser;
    }

    public static <T> T read(String source, Reader text, Document<T> document) throws InputException {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), text)) {
            parser.nextToken();
            return document.read(new JsonCursor(source, parser));
        } catch (JacksonException e) {
            int line = e.getLocation() == null ? 0 : Math.max(0, e.getLocation().getLineNr());
            throw e.getCause() instanceof IOException cause
                    ? InputException.of(source, line, cause)
                    : new InputException(
                            source,
                            line,
                            "is not valid JSON, or is cut off ("
                                    + e.getOriginalMessage().replaceFirst(ADVICE_TO_PROGRAMMERS, "") + ")",
                            e);
        }
    }

    public void properties(Property property) throws InputException {
        require(parser.currentToken() == JsonToken.START_OBJECT, "an object");
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            parser.nextToken();
            property.read(name);
        }
    }

    public void elements(Element element) throws InputException {
        require(parser.currentToken() == JsonToken.START_ARRAY, "an array");
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            element.read();
        }
    }

    /** Null is the empty string. */
    public String text() throws InputException {
        boolean isNull = parser.currentToken() == JsonToken.VALUE_NULL;
        require(isNull || parser.currentToken() == JsonToken.VALUE_STRING, "text");
        return isNull ? "" : parser.getString();
    }

    public TestId test() throws InputException {
        String name = text();
        require(!name.isBlank(), "the name of a test");
        return new TestId(name);
    }

    /** Some texts of an object, by name. One that it lacks is the empty string. */
    public Function<String, String> texts(Set<String> names) throws InputException {
        Map<String, String> texts = new HashMap<>();
        properties(name -> {
            if (names.contains(name)) {
                texts.put(name, text());
            } else {
                skip();
            }
        });
        return name -> texts.getOrDefault(name, "");
    }

    public int integer() throws InputException {
        require(parser.currentToken() == JsonToken.VALUE_NUMBER_INT, "a whole number");
        return parser.getIntValue();
    }

    public double number() throws InputException {
        require(parser.currentToken() != null && parser.currentToken().isNumeric(), "a number");
        return parser.getDoubleValue();
    }

    public boolean flag() throws InputException {
        require(parser.currentToken() != null && parser.currentToken().isBoolean(), "true or false");
        return parser.getBooleanValue();
    }

    public void skip() {
        parser.skipChildren();
    }

    private void require(boolean holds, String expected) throws InputException {
        if (!holds) {
            String path = parser.streamReadContext().pathAsPointer().toString();
            throw error("expected " + expected + (path.isEmpty() ? "" : " at " + path));
        }
    }

    public InputException error(String problem) {
        return new InputException(source, Math.max(0, parser.currentLocation().getLineNr()), problem);
    }
}
