package io.fixdetect.symptom.trace;

import io.fixdetect.model.Failure;
import io.fixdetect.symptom.secrets.Secrets;
import io.fixdetect.symptom.text.Strings;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A failure without colours, in lines of bounded length.
 *
 * @param declared what the report's own type and message say
 * @param lines of the trace, or of the message if there is no trace
 */
public record FailureText(ThrownException declared, List<String> lines) {
    private static final int MAX_LINE_LENGTH = 2_000;
    private static final int MAX_MESSAGE_LINES = 50;

    /** XML cannot hold the escape character, so producers drop it or spell it out. */
    private static final Pattern COLOUR = Pattern.compile(
            "(?:\\e|\\x{FFFD}|&?#(?:27|x1[Bb]);?|\\\\u001[Bb])\\[[\\d;]*+[A-Za-z]|\\[\\d[\\d;]{0,16}m(?![s\\]])");

    public static FailureText of(Failure failure) {
        List<String> message = split(failure.message());
        String type = Strings.abbreviate(Strings.oneLine(failure.type()), MAX_LINE_LENGTH);
        // Surefire 2 leaves the colon, or all of the first line, in the type.
        String bareType = type.endsWith(":") || type.contains(": ") ? Strings.before(type, ':') : type;
        return new FailureText(
                ThrownException.of(bareType, join(ThreadDumps.remove(message))),
                failure.trace().isBlank() ? message : split(failure.trace()));
    }

    FailureText withLines(List<String> other) {
        return new FailureText(declared, other);
    }

    /** Joins as many lines as any rule looks at. */
    static String join(List<String> lines) {
        return lines.stream()
                .dropWhile(String::isBlank)
                .limit(MAX_MESSAGE_LINES)
                .collect(Collectors.joining("\n"));
    }

    /** The outermost exception, given the lines above the first frame. */
    ThrownException outermost(List<String> head) {
        List<String> fromType = head.stream()
                .dropWhile(line -> !ThrownException.startsWithType(line))
                .toList();
        boolean startsWithType =
                head.stream().filter(line -> !line.isBlank()).limit(1).anyMatch(ThrownException::startsWithType);
        if (startsWithType || (!fromType.isEmpty() && !declared.hasExceptionType())) {
            ThrownException printed = ThrownException.of("", join(fromType));
            return printed.message().isEmpty() ? printed.withMessage(declared.message()) : printed;
        }
        return declared.message().isEmpty() ? ThrownException.of(declared.type(), join(head)) : declared;
    }

    private static List<String> split(String text) {
        return text.lines().map(FailureText::clean).toList();
    }

    private static String clean(String line) {
        String bounded = Strings.abbreviate(line, MAX_LINE_LENGTH);
        String plain = Strings.normalised(
                bounded.indexOf('[') < 0 ? bounded : COLOUR.matcher(bounded).replaceAll(""));
        // Colours and odd spaces can hide a secret from the first masking.
        return (plain.equals(bounded) ? plain : Secrets.mask(plain)).stripTrailing();
    }
}
