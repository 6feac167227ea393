package io.fixdetect.symptom.trace;

import io.fixdetect.symptom.text.Strings;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a frame of Java, Kotlin, Groovy or Scala, and names it after the method that the programmer wrote. */
final class JvmFrames {
    /** A proxy or bridge. It tells nothing, but has to be counted for "... 12 more". */
    static final Frame GENERATED = new Frame("", "", "", Frame.Origin.LIBRARY);

    private static final Pattern LOCATION = Pattern.compile(
            "\\((?:([^\\s():/\\\\.]++\\.\\w++)|Native Method|Unknown Source|SourceFile|<\\w++>)(?::-?\\d++)?\\)");
    private static final Pattern GENERATED_CALL = Pattern.compile(
            "\\$(?:\\$(?:Lambda|Enhancer|FastClass|SpringCGLIB|_)|"
                    + "MockitoMock|HibernateProxy|ByteBuddy|auxiliary\\$|Proxy\\d|accessor\\$|(?<=\\.access\\$))|_ClientProxy\\.|/0x");
    private static final Pattern GROOVY_CLOSURE = Pattern.compile("_(.*?)_?closure\\d");
    private static final Set<String> COMPILER_WORDS = Set.of("", "lambda", "anonfun", "anon", "original", "inlined");

    private JvmFrames() {}

    static Optional<Frame> parse(String line) {
        int open = line.lastIndexOf('(');
        if (!line.startsWith("at ") || open < 0 || line.charAt(open - 1) == ' ') {
            return Optional.empty();
        }
        Matcher location = LOCATION.matcher(line).region(open, line.length());
        if (!location.lookingAt()) {
            return Optional.empty();
        }
        String call = line.substring("at ".length(), open);
        if (mayBeGenerated(call) && GENERATED_CALL.matcher(call).find()) {
            return Optional.of(GENERATED);
        }
        // A method's name can hold spaces, and after them dots and slashes.
        String upToSpace = Strings.before(call, ' ');
        int dot = upToSpace.lastIndexOf('.');
        int afterModule = upToSpace.lastIndexOf('/', dot) + 1;
        if (dot <= afterModule) {
            return Optional.empty();
        }
        return Optional.of(frame(call.substring(afterModule, dot), call.substring(dot + 1), location.group(1)));
    }

    private static boolean mayBeGenerated(String call) {
        return call.indexOf('$') >= 0 || call.contains("Proxy");
    }

    private static Frame frame(String binaryName, String method, @Nullable String fileName) {
        int packageEnd = binaryName.lastIndexOf('.') + 1;
        String[] classes = binaryName.substring(packageEnd).split("\\$", -1);
        StringBuilder owner = new StringBuilder(binaryName.substring(0, packageEnd)).append(classes[0]);
        int next = 1;
        while (next < classes.length && !classes[next].isEmpty() && Character.isUpperCase(classes[next].charAt(0))) {
            owner.append('$').append(classes[next++]);
        }
        // Kotlin, Groovy and Scala name a closure's class after the method around it.
        String function = firstWritten(Arrays.stream(classes, next, classes.length))
                .or(() -> method.indexOf('$') < 0
                        ? Optional.of(method)
                        : firstWritten(Arrays.stream(method.split("\\$", -1))))
                .orElse("");
        String directory = binaryName.substring(0, packageEnd).replace('.', '/');
        String file = directory + (fileName == null ? classes[0] + ".java" : fileName);
        return new Frame(owner.toString(), function, file, Frame.Origin.BY_NAME);
    }

    private static Optional<String> firstWritten(Stream<String> parts) {
        return parts.map(JvmFrames::withoutClosureSuffix)
                .filter(part -> !COMPILER_WORDS.contains(part) && !part.contains("spock_feature"))
                .filter(part -> !Character.isDigit(part.charAt(0)))
                .findFirst();
    }

    private static String withoutClosureSuffix(String part) {
        Matcher closure = GROOVY_CLOSURE.matcher(part);
        return closure.lookingAt() ? closure.group(1) : part;
    }
}
