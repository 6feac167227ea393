package io.fixdetect.symptom.trace;

import static java.util.Objects.requireNonNullElse;

import io.fixdetect.symptom.text.Strings;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One exception. Each part may be empty.
 *
 * @param code what some exceptions print before their class, such as {@code KEY_NOT_FOUND}
 */
public record ThrownException(String type, String message, String code) {
    /** A qualified class, or a simple name that ends as those of exceptions do, before a colon or alone on its line. */
    private static final Pattern TYPE_PREFIX = Pattern.compile("\\s*+(?:(?:OneTime)?(?:SetUp|TearDown) ?: )?"
            + "(?:(?<code>[A-Z\\d][A-Z\\d_-]*+|\\[[\\w -]++]):? (?=[a-z]\\w*+\\.[\\w$.]++(?<=Exception|Error)))?"
            + "(?<type>(?:[a-z_][\\w$]*+\\.)++[A-Z][\\w$]*+|[A-Za-z_][\\w$.]*+(?<=Exception|Error|Failure))"
            + "(?: \\[\\w++]| \\(\\w++\\)|\\((?<remote>[\\w$.]++)(?<=Exception|Error)\\))?(?: ?:(?=\\s|$)|(?=\\n|$))");

    private static final Pattern EXCEPTION_NAME = Pattern.compile("(?:Exception|Error|Failure)$");
    private static final Pattern ASSERTION_TYPE = Pattern.compile("Assert|Comparison(?:Compact)?Fail|Expectation|"
            + "MultipleFailures|TestFailed|^org\\.spockframework\\.|"
            + "^Xunit\\.Sdk\\.|^Failed$|^expect\\.");
    private static final Pattern MOCKITO = Pattern.compile(
            "org\\.mockito\\.exceptions\\.verification\\.|Wanted but not invoked|Argument\\(s\\) are different");
    private static final Pattern TIMEOUT = Pattern.compile("(?i)time(?:d ?| )?out|deadline");
    private static final Pattern EXCEPTION_TYPE = Pattern.compile("(?!(?i:fail(?:ed|ure)?)$|error$|ERROR$)\\S++");

    /** These never move, and a project's own exception may have the simple name of one of them. */
    private static final Pattern PLATFORM_TYPE =
            Pattern.compile("(?:java|junit|org\\.junit|org\\.opentest4j|System)\\.");

    ThrownException(String type, String message) {
        this(type, message, "");
    }

    /** Takes the type from the message if that starts with one, and the last one where wrappers repeat their causes. */
    public static ThrownException of(String type, String message) {
        String innermost = type;
        String code = "";
        Matcher prefix = TYPE_PREFIX.matcher(message);
        // A message may also start with a class that is no exception, as that of a ClassNotFoundException does.
        while (prefix.lookingAt()
                && (innermost.isEmpty()
                        || EXCEPTION_NAME.matcher(prefix.group("type")).find())) {
            // "Error: " is also how ordinary messages start.
            if (innermost.isEmpty() || !prefix.group("type").equals("Error")) {
                innermost = requireNonNullElse(prefix.group("remote"), prefix.group("type"));
                code = requireNonNullElse(prefix.group("code"), "");
            }
            prefix.region(prefix.end(), message.length());
        }
        return new ThrownException(
                innermost, message.substring(prefix.regionStart()).strip(), code);
    }

    /** Reads text that is known to start with an exception, however that is named. */
    static ThrownException ofHeader(String header) {
        String name = Strings.before(Strings.before(header, '\n'), ':').strip();
        if (name.isEmpty() || name.contains(" ") || (name.contains("(") && startsWithType(header))) {
            return of("", header);
        }
        String rest = header.stripLeading().substring(name.length()).stripLeading();
        return of(name, rest.startsWith(":") ? rest.substring(1) : rest);
    }

    static boolean startsWithType(String line) {
        return TYPE_PREFIX.matcher(line).lookingAt();
    }

    public ThrownException withMessage(String other) {
        return new ThrownException(type, other, code);
    }

    /** The same after the class has moved to another package. */
    public String typeWithoutPackage() {
        return withoutPackage(type);
    }

    public static String withoutPackage(String type) {
        String name = Strings.afterLast(type, '.');
        boolean isClass = !name.isEmpty() && Character.isUpperCase(name.charAt(0));
        return isClass && !PLATFORM_TYPE.matcher(type).lookingAt() ? name : type;
    }

    public String simpleType() {
        return Strings.afterLast(Strings.afterLast(Strings.afterLast(type, '.'), '$'), '\\');
    }

    public boolean isUnknown() {
        return type.isEmpty() && message.isEmpty();
    }

    /** Some runners write a mere "failure" in place of a type. */
    public boolean hasExceptionType() {
        return EXCEPTION_TYPE.matcher(type).matches();
    }

    public boolean isAssertion() {
        boolean typeSaysNothing = !hasExceptionType() || type.equals("Error");
        return ASSERTION_TYPE.matcher(type).find()
                || isFromMockito()
                || (typeSaysNothing && Messages.isComparison(message));
    }

    /** Mockito's errors print no class, so that a report may take the start of the message for it. */
    public boolean isFromMockito() {
        return MOCKITO.matcher(type.isEmpty() ? message : type).lookingAt();
    }

    public boolean isTimeout() {
        return TIMEOUT.matcher(type).find() || TIMEOUT.matcher(message).find();
    }

    public boolean isStackOverflow() {
        return type.contains("StackOverflow")
                || type.equals("RecursionError")
                || message.startsWith("Maximum call stack size");
    }
}
