package io.fixdetect.symptom;

import io.fixdetect.symptom.text.Masks;
import io.fixdetect.symptom.text.Strings;
import io.fixdetect.symptom.trace.ThrownException;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the numbers and names in an exception's message that say what went wrong, and that masking would lose. */
final class ErrorCodes {
    /** The first group of each is the code. */
    private static final List<Pattern> CODES = List.of(
            Pattern.compile("(?i)\\b(?:http(?:/[\\d.]++| error)?|status(?:_?code)?|responded with|returned)"
                    + "[ :=\\[(\"']{1,4}+([45]\\d\\d)\\b(?![.-]\\d| [a-z]++(?<=s))"),
            Pattern.compile("^\\[?([45]\\d\\d) (?:[A-Z:]|null)"),
            Pattern.compile("(?i)\\b(?:(?:error|exit|response|return|status) ?code|exit (?:status|value)|with code|"
                    + "errno|sqlstate)[ :=\\[(]{1,3}+(-?\\d\\w{0,4}+)\\b(?![.-]\\d)"),
            Pattern.compile("\\b(?:[Cc]ode ?[:=] ?)([A-Z][A-Za-z_]++)\\b"),
            Pattern.compile("^([A-Z][A-Z_]{3,}+):"),
            Pattern.compile("\\b(E(?:CONN|ADDR|NO|HOST|NET|ACCES|PERM|PIPE|EXIST|TIMEDOUT|MFILE|BUSY|RR_)[A-Z_]*+|"
                    + "ORA-\\d{5})\\b"));

    /** One overloaded or restarting server answers with any of these. */
    private static final Set<String> UNAVAILABLE = Set.of("502", "503", "504");

    /** Their messages name a part of the program, and no data. */
    private static final Set<String> NAMING_TYPES = Strings.wordSet("""
            AttributeError NameError UnboundLocalError ImportError ModuleNotFoundError TypeError ReferenceError
            NoMethodError ClassNotFoundException NoClassDefFoundError NoSuchMethodError NoSuchMethodException
            NoSuchFieldError NoSuchFieldException AbstractMethodError MissingMethodException
            """);

    private static final Pattern NAME = Pattern.compile("(?<![\\w.$/<])[A-Za-z_$][\\w.$/]*+");

    private static final Pattern CALL_ON_NULL = Pattern.compile("Cannot (?:invoke|read field) \"([^\"(]*+)");

    private ErrorCodes() {}

    /** The empty string if there are none. */
    static String of(ThrownException thrown) {
        String line = Strings.before(thrown.message(), '\n');
        if (NAMING_TYPES.contains(thrown.simpleType())) {
            return NAME.matcher(Masks.apply(withoutData(line)))
                    .results()
                    .map(MatchResult::group)
                    .collect(Collectors.joining(" "));
        }
        for (Pattern pattern : CODES) {
            Matcher code = pattern.matcher(line);
            if (code.find()) {
                return UNAVAILABLE.contains(code.group(1)) ? "unavailable" : code.group(1);
            }
        }
        return thrown.code();
    }

    /** What a NullPointerException could not call or read, as newer JDKs say. */
    static String callOnNull(ThrownException thrown) {
        Matcher call = CALL_ON_NULL.matcher(thrown.message());
        return call.lookingAt() ? call.group(1) : "";
    }

    /** Ruby adds the object that lacks the method, and the JVM why a class could not be loaded. */
    private static String withoutData(String line) {
        int data = line.indexOf(" for ");
        return Strings.before(data < 0 ? line : line.substring(0, data), ':');
    }
}
