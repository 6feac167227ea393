package io.fixdetect.ingest.files;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.annotation.Nulls;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.TestId;
import java.io.IOException;
import java.io.Reader;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.CoercionAction;
import tools.jackson.databind.cfg.CoercionInputShape;
import tools.jackson.databind.exc.InvalidNullException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.type.LogicalType;

/** Binds JSON to records, and puts what is wrong with it into plain words. */
public final class JsonFile {
    /** A text that is null or absent is empty. No value is taken for one of another type. */
    public static final JsonMapper MAPPER = JsonMapper.builder()
            .changeDefaultVisibility(visibility -> visibility.withIsGetterVisibility(Visibility.NONE))
            .addMixIn(TestId.class, AsText.class)
            .changeDefaultNullHandling(nulls -> JsonSetter.Value.forContentNulls(Nulls.FAIL))
            .withConfigOverride(
                    String.class, type -> type.setNullHandling(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY)))
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT, DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .withCoercionConfig(
                    LogicalType.Textual,
                    text -> text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
            .build();

    private static final String ADVICE_TO_PROGRAMMERS = "(?:: enable `| \\(not recognized as one since ).*";
    private static final Map<Class<?>, String> KINDS = Map.ofEntries(
            Map.entry(String.class, "text"),
            Map.entry(int.class, "a whole number"),
            Map.entry(int[].class, "whole numbers"),
            Map.entry(double.class, "a number"),
            Map.entry(boolean.class, "true or false"),
            Map.entry(Boolean.class, "true or false"));

    private interface AsText {
        @JsonValue
        String value();
    }

    private JsonFile() {}

    /** A file of another shape is refused with "is not", followed by {@code what}. */
    public static <T> T read(InputFile file, Class<T> type, String what) throws InputException {
        try (TextFile text = TextFile.open(file)) {
            return read(file.source(), text.reader(), type, what);
        }
    }

    public static <T> T read(String source, Reader text, Class<T> type, String what) throws InputException {
        try {
            return Optional.ofNullable(MAPPER.readValue(text, type))
                    .orElseThrow(() -> new InputException(source, "is not " + what));
        } catch (JacksonException e) {
            throw explain(source, what, e);
        }
    }

    public static InputException explain(String source, String what, JacksonException e) {
        int line = e.getLocation() == null ? 0 : Math.max(0, e.getLocation().getLineNr());
        if (e.getCause() instanceof IOException cause) {
            return InputException.of(source, line, cause);
        }
        String problem = e instanceof DatabindException
                ? "is not " + what + ": " + mismatch(e)
                : "is not valid JSON, or is cut off (" + e.getOriginalMessage().replaceFirst(ADVICE_TO_PROGRAMMERS, "")
                        + ")";
        // What is missing is on no line.
        return new InputException(source, e instanceof InvalidNullException ? 0 : line, problem, e);
    }

    private static String mismatch(JacksonException e) {
        String path = e.getPath().stream()
                .map(step -> "/" + Objects.toString(step.getPropertyName(), Integer.toString(step.getIndex())))
                .collect(Collectors.joining());
        String place = path.isEmpty() ? "" : " at " + path;
        if (e.getCause() instanceof IllegalArgumentException refused) {
            return refused.getMessage() + place;
        }
        String kind = e instanceof MismatchedInputException wrong && wrong.getTargetType() != null
                ? KINDS.get(wrong.getTargetType())
                : null;
        return (kind == null ? "a value is missing or of the wrong kind" : "expected " + kind) + place;
    }
}
