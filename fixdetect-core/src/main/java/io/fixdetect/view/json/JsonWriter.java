package io.fixdetect.view.json;

import io.fixdetect.view.text.Words;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Consumer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/** Writes the properties of a JSON document. The text is ASCII, so that no locale or terminal can alter it. */
public final class JsonWriter {
    private static final int SCHEMA = 1;

    private static final JsonFactory FACTORY =
            JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private static final ObjectWriteContext INDENTED = new ObjectWriteContext.Base() {
        @Override
        public PrettyPrinter getPrettyPrinter() {
            return new DefaultPrettyPrinter(Separators.createDefaultInstance()
                            .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                            .withArrayEmptySeparator(""))
                    .withObjectIndenter(new DefaultIndenter("  ", "\n"));
        }
    };

    private final JsonGenerator out;

    private JsonWriter(JsonGenerator out) {
        this.out = out;
    }

    /** An object that starts with the version of the schema. */
    public static String document(Consumer<JsonWriter> properties) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(INDENTED, text)) {
            out.writeStartObject();
            properties.accept(new JsonWriter(out).put("schema", SCHEMA));
            out.writeEndObject();
        }
        return text + "\n";
    }

    public JsonWriter put(String name, String value) {
        out.writeStringProperty(name, value);
        return this;
    }

    public JsonWriter put(String name, long value) {
        out.writeNumberProperty(name, value);
        return this;
    }

    public JsonWriter put(String name, boolean value) {
        out.writeBooleanProperty(name, value);
        return this;
    }

    /** The value's text, or null. */
    public JsonWriter put(String name, Optional<?> value) {
        return value.isPresent() ? put(name, value.get().toString()) : putNull(name);
    }

    public JsonWriter putNull(String name) {
        out.writeNullProperty(name);
        return this;
    }

    /** A probability or rate, rounded down so that it never seems to have reached a threshold. */
    public JsonWriter putShare(String name, double share) {
        out.writeNumberProperty(
                name, BigDecimal.valueOf(share).setScale(6, RoundingMode.DOWN).doubleValue());
        return this;
    }

    /** Rounded to six significant digits. */
    public JsonWriter putNumber(String name, double value) {
        out.writeNumberProperty(
                name, BigDecimal.valueOf(value).round(new MathContext(6)).doubleValue());
        return this;
    }

    /** With all its digits but those that rounding has made up. */
    public JsonWriter putMeasurement(String name, double value) {
        out.writeNumberProperty(name, Words.rounded(value, 15));
        return this;
    }

    /** In full, and without a fraction if it is whole. Null stands for infinity. */
    public JsonWriter putAmount(String name, double value) {
        if (!Double.isFinite(value)) {
            return putNull(name);
        }
        out.writeName(name);
        out.writeNumber(BigDecimal.valueOf(value)
                .round(new MathContext(15))
                .stripTrailingZeros()
                .toPlainString());
        return this;
    }

    public JsonWriter putNumbers(String name, Collection<Integer> values) {
        out.writeArrayPropertyStart(name);
        values.forEach(out::writeNumber);
        out.writeEndArray();
        return this;
    }

    public JsonWriter putTexts(String name, Collection<?> values) {
        out.writeArrayPropertyStart(name);
        values.forEach(value -> out.writeString(value.toString()));
        out.writeEndArray();
        return this;
    }

    public JsonWriter putObject(String name, Runnable properties) {
        out.writeObjectPropertyStart(name);
        properties.run();
        out.writeEndObject();
        return this;
    }

    public <T> JsonWriter putObjects(String name, Collection<T> values, Consumer<T> properties) {
        out.writeArrayPropertyStart(name);
        for (T value : values) {
            out.writeStartObject();
            properties.accept(value);
            out.writeEndObject();
        }
        out.writeEndArray();
        return this;
    }
}
