package io.fixdetect.grouping;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The type and message of one exception. Either may be empty. */
record Thrown(String type, String message) {
    /** A qualified class, or a simple name that ends as those of exceptions do, before a colon or alone on its line. */
    private static final Pattern TYPE_PREFIX = Pattern.compile("\\s*+(?:(?:OneTime)?(?:SetUp|TearDown) ?: )?"
            + "((?:[a-z_][\\w$]*+\\.)++[A-Z][\\w$]*+|[A-Za-z_][\\w$.]*+(?<=Exception|Error|Failure))"
            + "(?: \\[\\w++]| \\(\\w++\\))?(?: ?:(?=\\s|$)|(?=\\n|$))");

    private static final Pattern EXCEPTION_NAME = Pattern.compile("(?:Exception|Error|Failure)$");
    private static final Pattern ASSERTION_TYPE = Pattern.compile("Assert|Comparison(?:Compact)?Fail|Expectation|"
            + "MultipleFailures|TestFailed|^org\\.spockframework\\.|^org\\.mockito\\.exceptions\\.verification\\.|"
            + "^Xunit\\.Sdk\\.|^Failed$");
    private static final Pattern TIMEOUT = Pattern.compile("(?i)time(?:d ?| )?out|deadline");
    private static final Pattern EXCEPTION_TYPE = Pattern.compile("(?!(?i:fail(?:ed|ure)?)$|error$|ERROR$)\\S++");

    /** Takes the type from the message if that starts with one, and the last one where wrappers repeat their causes. */
    static Thrown of(String type, String message) {
        String innermost = type;
        Matcher prefix = TYPE_PREFIX.matcher(message);
        // A message may also start with a class that is no exception, as that of a ClassNotFoundException does.
        while (prefix.lookingAt()
                && (innermost.isEmpty()
                        || EXCEPTION_NAME.matcher(prefix.group(1)).find())) {
            // "Error: " is also how ordinary messages start.
            if (innermost.isEmpty() || !prefix.group(1).equals("Error")) {
                innermost = prefix.group(1);
            }
            prefix.region(prefix.end(), message.length());
        }
        return new Thrown(innermost, message.substring(prefix.regionStart()).strip());
    }

    /** Reads text that is known to start with an exception, however that is named. */
    static Thrown ofHeader(String header) {
        String name = Text.before(Text.before(header, '\n'), ':').strip();
        if (name.isEmpty() || name.contains(" ")) {
            return of("", header);
        }
        String rest = header.stripLeading().substring(name.length()).stripLeading();
        return of(name, rest.startsWith(":") ? rest.substring(1) : rest);
    }

    static boolean startsWithType(String line) {
        return TYPE_PREFIX.matcher(line).lookingAt();
    }

    String simpleType() {
        return Text.afterLast(Text.afterLast(Text.afterLast(type, '.'), '$'), '\\');
    }

    boolean isUnknown() {
        return type.isEmpty() && message.isEmpty();
    }

    /** Some runners write a mere "failure" in place of a type. */
    boolean hasExceptionType() {
        return EXCEPTION_TYPE.matcher(type).matches();
    }

    boolean isAssertion() {
        boolean typeSaysNothing = !hasExceptionType() || type.equals("Error");
        return ASSERTION_TYPE.matcher(type).find() || (typeSaysNothing && Messages.isComparison(message));
    }

    boolean isTimeout() {
        return TIMEOUT.matcher(type).find() || TIMEOUT.matcher(message).find();
    }

    boolean isStackOverflow() {
        return type.contains("StackOverflow")
                || type.equals("RecursionError")
                || message.startsWith("Maximum call stack size");
    }
}
