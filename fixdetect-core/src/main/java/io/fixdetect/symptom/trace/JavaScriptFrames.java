package io.fixdetect.symptom.trace;

import io.fixdetect.symptom.text.Strings;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a frame as V8 or Vitest prints it. */
public final class JavaScriptFrames {
    /** The call with which Jest runs a test for one row of a table. */
    public static final Frame JEST_EACH = new Frame("jest-each", "", "", Frame.Origin.LIBRARY);

    private static final Pattern START = Pattern.compile("(?:at|\\x{276F}) (?:async |new )?");
    private static final Pattern POSITION = Pattern.compile(":\\d++:\\d++\\)?(?: \\{)?$");

    /** Receivers that tell how a function was imported or called, and not which one it is. */
    private static final Pattern NOISE =
            Pattern.compile("^(?:(?:Object|Module|Function|Context|exports|module)\\.)++| \\[as [^\\[\\]]*+]");

    private JavaScriptFrames() {}

    static Optional<Frame> parse(String line) {
        Matcher start = START.matcher(line);
        Matcher position = POSITION.matcher(line);
        if (!start.lookingAt() || !position.find(start.end())) {
            return Optional.empty();
        }
        String call = line.substring(start.end(), position.start());
        String separator = position.group().contains(")") ? " (" : " ";
        // Without brackets, V8 prints a path alone, which may hold spaces.
        int split = separator.equals(" ") && line.startsWith("at ") ? -1 : call.indexOf(separator);
        String function =
                split < 0 ? "" : NOISE.matcher(call.substring(0, split)).replaceAll("");
        String path = split < 0 ? call : call.substring(split + separator.length());
        if (path.replace('\\', '/').contains("node_modules/jest-each/")) {
            return Optional.of(JEST_EACH);
        }
        return Optional.of(SourcePaths.frame(Strings.before(path, '?'), function.contains("<") ? "" : function));
    }
}
