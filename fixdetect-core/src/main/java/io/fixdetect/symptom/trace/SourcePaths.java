package io.fixdetect.symptom.trace;

import io.fixdetect.symptom.text.Strings;
import java.util.regex.Pattern;

/** Makes frames for languages whose traces name files, leaving out the directory of the checkout. */
final class SourcePaths {
    private static final Pattern LIBRARY = Pattern.compile("(?:^|/)(?:node_modules|site-packages|dist-packages|pkg/mod|"
            + "vendor|[Ll]ib(?:64)?/(?:python|pypy)[\\d.]++|[Pp]ython[\\d.]*+/(?:[\\d.]++/\\w++/)?[Ll]ib|__cypress)/|"
            + "^(?:node:|<|internal/[^.]++\\.js$)");

    /** Looks at the nearest directories only: those further up may be the agent's. */
    private static final Pattern TEST = Pattern.compile("(?:^|/)(?:tests?|testing|testutils?|__tests__|specs?|e2e)/"
            + "(?:(?:helpers?|support|utils?|fixtures)/)?[^/]++$|"
            + "(?:^|/)(?:test[_-]|testutil|conftest\\.|tests?\\.)[^/]*+$|[._-](?:test|spec|cy)\\.\\w++$");

    private static final Pattern ABSOLUTE = Pattern.compile("/|~|\\.\\./|[A-Za-z][\\w-]*+:");

    private SourcePaths() {}

    static Frame frame(String path, String function) {
        String slashed = path.replace('\\', '/');
        String fileName = Strings.afterLast(slashed, '/');
        int dot = fileName.lastIndexOf('.');
        return new Frame(dot > 0 ? fileName.substring(0, dot) : fileName, function, suffix(slashed), origin(slashed));
    }

    /** Of an absolute path, only the file's name is certain to lie inside the repository. */
    static String suffix(String path) {
        String slashed = path.replace('\\', '/');
        if (ABSOLUTE.matcher(slashed).lookingAt()) {
            return Strings.afterLast(slashed, '/');
        }
        return slashed.startsWith("./") ? slashed.substring(2) : slashed;
    }

    private static Frame.Origin origin(String path) {
        if (LIBRARY.matcher(path).find()) {
            return Frame.Origin.LIBRARY;
        }
        return TEST.matcher(path).find() ? Frame.Origin.TEST : Frame.Origin.PRODUCTION;
    }
}
