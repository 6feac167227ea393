package io.fixdetect.symptom.trace;

import io.fixdetect.symptom.text.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Opens the exceptions in which the JVM's runners and soft assertions collect several failures of one test. */
final class MultipleFailures {
    private static final Set<String> TYPES = Set.of(
            "MultipleFailuresError", // JUnit 5
            "AssertJMultipleFailuresError",
            "SoftAssertionError", // AssertJ without opentest4j
            "MultipleFailureException", // JUnit 4
            "DefaultMultiCauseException"); // Gradle
    private static final String TESTNG = "The following asserts failed:";
    private static final String ASSERTION = "java.lang.AssertionError";

    private static final Pattern ASSERTJ = Pattern.compile("AssertJMultipleFailuresError|SoftAssertionError");
    private static final Pattern NUMBERED = Pattern.compile("-- failure \\d++ --|\\d++\\) ?");
    private static final Pattern JUNIT_4 = Pattern.compile("([\\w.$]++)\\((.*)\\)");
    private static final Pattern OWN_TRACE = Pattern.compile("(\\s*+)(?:Suppressed|Cause 1): ");

    private MultipleFailures() {}

    /** AssertJ ends each failure in the message with its location, which is indented less than the stack. */
    static List<String> withoutLocations(List<String> lines) {
        boolean hasLocations = lines.stream().limit(1).anyMatch(ASSERTJ.asPredicate())
                && lines.stream()
                        .anyMatch(
                                line -> Strings.indent(line) > 0 && line.strip().startsWith("at "));
        return hasLocations
                ? lines.stream().filter(line -> !line.startsWith("at ")).toList()
                : lines;
    }

    /** Makes the first failure the root, since the later ones often follow from it. */
    static Trace open(Trace trace, FailureText text) {
        ThrownException all = trace.root();
        if (!TYPES.contains(all.simpleType()) && !all.message().startsWith(TESTNG)) {
            return trace;
        }
        List<ThrownException> failures = listedIn(all.message());
        if (failures.isEmpty()) {
            return trace;
        }
        List<String> first = traceOfFirst(text.lines());
        Trace root = first.isEmpty()
                ? new Trace(failures.get(0), trace.frames())
                : CausedByTraces.read(text.withLines(first), JvmFrames::parse).orElse(trace);
        return new Trace(root.root(), root.frames(), trace.suppressed(), failures.subList(1, failures.size()));
    }

    private static List<ThrownException> listedIn(String message) {
        List<List<String>> failures = new ArrayList<>();
        for (String line : message.lines().skip(1).map(String::strip).toList()) {
            Matcher number = NUMBERED.matcher(line);
            Matcher junit4 = JUNIT_4.matcher(line);
            if (number.lookingAt()) {
                failures.add(new ArrayList<>(List.of(ASSERTION + ": " + line.substring(number.end()))));
            } else if (ThrownException.startsWithType(line)) {
                failures.add(new ArrayList<>(List.of(line.replace("<no message>", ""))));
            } else if (junit4.matches() && ThrownException.startsWithType(junit4.group(1))) {
                failures.add(new ArrayList<>(List.of(junit4.group(1) + ": " + junit4.group(2))));
            } else if (message.startsWith(TESTNG) && !line.isEmpty()) {
                failures.add(new ArrayList<>(List.of(ASSERTION + ": " + line)));
            } else if (!failures.isEmpty()) {
                failures.get(failures.size() - 1).add(line);
            }
        }
        return failures.stream()
                .map(lines -> ThrownException.ofHeader(FailureText.join(lines)))
                .toList();
    }

    /** The trace as if the first failure were the cause, or nothing if its frames were not printed. */
    private static List<String> traceOfFirst(List<String> lines) {
        List<String> rewritten = new ArrayList<>();
        String indent = null;
        for (String line : lines) {
            Matcher start = OWN_TRACE.matcher(line);
            if (indent == null && start.lookingAt()) {
                indent = start.group(1);
                rewritten.add("Caused by: " + line.substring(start.end()));
            } else if (indent == null) {
                rewritten.add(line);
            } else if (line.startsWith(indent + "Suppressed: ") || line.startsWith(indent + "Cause 2: ")) {
                break;
            } else {
                rewritten.add(line.startsWith(indent) ? line.substring(indent.length()) : line);
            }
        }
        return indent == null ? List.of() : rewritten;
    }
}
