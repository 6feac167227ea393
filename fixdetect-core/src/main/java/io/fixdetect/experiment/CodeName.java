package io.fixdetect.experiment;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The name of an element of a spectrum or of a test, taken apart.
 *
 * @param method with its parameters; empty if it has none, as in the {@code pkg.Class#12} of old GZoltar versions
 * @param line 0 if it has none
 */
record CodeName(String whole, String owner, String method, int line) {
    private static final Pattern LINE = Pattern.compile("[:#](\\d{1,9})$");
    private static final Pattern SEPARATOR = Pattern.compile("[.$/]");

    static CodeName parse(String name) {
        Matcher line = LINE.matcher(name);
        boolean hasLine = line.find();
        String[] parts =
                name.substring(0, hasLine ? line.start() : name.length()).split("#|::", 2);
        return new CodeName(
                name, parts[0], parts.length > 1 ? parts[1] : "", hasLine ? Integer.parseInt(line.group(1)) : 0);
    }

    /** What it is a part of. A line whose method is not known stands for itself. */
    String at(Localization.Level level) {
        return switch (level) {
            case LINE -> whole;
            case METHOD -> method.isEmpty() ? whole : owner + '#' + method;
            case CLASS -> owner;
        };
    }

    /** Without package or inner classes. GZoltar parts package and class with a dollar sign too, so the case decides. */
    String topLevelClass() {
        List<String> segments = segments(owner);
        return segments.stream()
                .filter(segment -> !segment.isEmpty() && Character.isUpperCase(segment.charAt(0)))
                .findFirst()
                .orElse(segments.get(segments.size() - 1));
    }

    /** Without parameters, and "constructor" for one, as tests call it. */
    String methodName() {
        String name = method.split("[(\\[]", 2)[0];
        return name.equals("<init>") || last(name).equals(last(owner)) ? "constructor" : name;
    }

    private static String last(String name) {
        List<String> segments = segments(name);
        return segments.get(segments.size() - 1);
    }

    private static List<String> segments(String name) {
        return List.of(SEPARATOR.split(name, -1));
    }
}
