package io.fixdetect.source;

import io.fixdetect.ingest.files.RepoPaths;
import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import io.fixdetect.symptom.Symptoms;
import io.fixdetect.symptom.text.Strings;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds the file of a test that has failed: by its name, and by its trace where the name fits several files or none.
 * Whatever cannot be told apart is all returned, so that the caller need not rely on a guess. Immutable.
 */
public final class TestFiles {
    private static final Pattern CODE =
            Pattern.compile("java|kts?|groovy|scala|clj[cs]?|py|[cm]?[jt]sx?|vue|coffee|go|cs|fs|vb"
                    + "|rb|rs|php|swift|dart|exs?|erl|lua|pl|t|[Rr]|c|cc|cpp|cxx|m|mm|sh|bats|ps1|feature|robot");

    /** What follows the top-level class or the file: a nested class, type arguments, a fixture's values or a selector. */
    private static final Pattern AFTER_CLASS = Pattern.compile("::|[$+`<(\\[ ]");

    private static final Pattern AFTER_PATH = Pattern.compile("::| [›>] ");
    private static final Pattern BETWEEN_PATHS = Pattern.compile("[\\s\"'(]++");
    private static final Pattern ABSOLUTE = Pattern.compile("/|~|\\.\\./|[A-Za-z][\\w-]*+:");

    /** The {@link #fit} of paths that part before their last name. */
    private static final int ONLY_THE_NAME = 2;

    private final FileIndex index;

    public TestFiles(Collection<String> paths) {
        index = new FileIndex(paths.stream().filter(TestFiles::isCode).toList());
    }

    /** Whether the file is in a language that tests are written in. No other is ever found. */
    public static boolean isCode(String path) {
        int dot = path.lastIndexOf('.');
        return dot > 0 && CODE.matcher(path).region(dot + 1, path.length()).matches();
    }

    /** The files that a test may be in. */
    public List<String> of(TestId test, Failure failure) {
        return of(List.of(test), failure).get(0);
    }

    /** The same for each of some tests, given a failure of one of them. */
    public List<List<String>> of(List<TestId> tests, Failure failure) {
        List<List<String>> named = tests.stream().map(this::byName).toList();
        if (named.stream().allMatch(files -> files.size() == 1)) {
            return named;
        }
        List<String> traced = byTrace(tests.get(0), failure);
        return named.stream()
                .map(files -> {
                    List<String> both = files.stream().filter(traced::contains).toList();
                    return files.isEmpty() ? traced : both.isEmpty() ? files : both;
                })
                .toList();
    }

    private List<String> byName(TestId test) {
        String path = AFTER_PATH.split(test.className(), 2)[0].replace('\\', '/');
        List<String> files = isCode(path) ? byPath(path) : List.of();
        if (!files.isEmpty()) {
            return files;
        }
        String name = AFTER_CLASS.split(path, 2)[0];
        if (name.isEmpty() || test.className().startsWith(name + " ")) {
            // Jest and Mocha give a title, whose first word may well be the name of some file.
            return List.of();
        }
        return name.contains("/") && !test.className().contains("\\")
                ? inGoPackage(name)
                : byClass(name.replace('/', '.'));
    }

    /** A runner's path may start in a folder of the repository, or outside it. */
    private List<String> byPath(String path) {
        String plain = path.startsWith("./") ? path.substring(2) : path;
        List<String> alike = index.withStem(lastPart(FileIndex.withoutExtension(plain))).stream()
                .filter(file -> lastPart(file).equals(lastPart(plain)))
                .toList();
        if (!ABSOLUTE.matcher(plain).lookingAt()) {
            return alike.stream()
                    .filter(file -> FileIndex.endsWith(file, plain))
                    .toList();
        }
        // A container may have one package of the repository in a folder such as /app.
        String inFirstFolder = plain.substring(plain.indexOf('/', 1) + 1);
        return closest(
                alike.stream()
                        .filter(file -> FileIndex.endsWith(plain, file) || FileIndex.endsWith(file, inFirstFolder))
                        .toList(),
                file -> file,
                plain);
    }

    /** The import path starts with the module's name, which no folder need have. */
    private List<String> inGoPackage(String name) {
        List<String> alike = index.goTestsIn(lastPart(name)).stream()
                .filter(file -> fit(FileIndex.folderOf(file), name) > ONLY_THE_NAME)
                .toList();
        return closest(alike, FileIndex::folderOf, name);
    }

    /** Those that end most like a path which starts outside the repository. One that it holds whole beats one that parts from it. */
    private static List<String> closest(List<String> files, UnaryOperator<String> key, String path) {
        TreeMap<Integer, List<String>> byFit = files.stream()
                .collect(Collectors.groupingBy(file -> fit(key.apply(file), path), TreeMap::new, Collectors.toList()));
        return byFit.isEmpty() ? List.of() : byFit.lastEntry().getValue();
    }

    private static int fit(String file, String path) {
        String[] own = file.split("/", -1);
        String[] other = path.split("/", -1);
        int common = 0;
        while (common < Math.min(own.length, other.length)
                && own[own.length - 1 - common].equals(other[other.length - 1 - common])) {
            common++;
        }
        return 2 * common + (common == own.length ? 1 : 0);
    }

    /** Some runners join nested classes with dots too, so each class further out is tried in turn. */
    private List<String> byClass(String name) {
        String outer = name;
        while (true) {
            List<String> files = ofTopLevel(outer);
            int dot = outer.lastIndexOf('.');
            if (!files.isEmpty() || dot < 0 || !startsWithCapital(outer.substring(dot + 1))) {
                return files;
            }
            outer = outer.substring(0, dot);
        }
    }

    private List<String> ofTopLevel(String name) {
        String path = name.replace('.', '/');
        List<String> files = index.filesOf(new TestName(name)).stream()
                .filter(file -> mayHold(file, path))
                .toList();
        if (!files.isEmpty() || !startsWithCapital(name)) {
            return files;
        }
        // In .NET and PHP, the folders follow a namespace only loosely, and a project's folder has dots in its name.
        List<String> alike = index.withStem(lastPart(path)).stream()
                .filter(file -> file.matches(".*\\.(?:cs|fs|vb|php)") && RepoPaths.isTestCode(file))
                .toList();
        return closest(alike, file -> FileIndex.withoutExtension(file).replace('.', '/'), path);
    }

    /** Kotlin leaves out only the start of a package. A single word may be a title, and so must name a test's file. */
    private static boolean mayHold(String file, String path) {
        SourcePath source = SourcePath.of(file);
        if (!path.contains("/")) {
            return source.isNamedLikeTest();
        }
        return !source.isJvm()
                || FileIndex.endsWith(FileIndex.withoutExtension(file), path)
                || FileIndex.endsWith(path, source.className().replace('.', '/'));
    }

    /** The runner calls the test, so its file is the outermost of the project's test code. */
    private List<String> byTrace(TestId test, Failure failure) {
        List<String> files = Symptoms.of(test, failure).files();
        return last(files, file -> SourcePath.of(file).isNamedLikeTest())
                .or(() -> last(files, RepoPaths::isTestCode))
                .map(end -> byPath(wholePath(end, failure.trace().replace('\\', '/'))))
                .orElse(List.of());
    }

    /** A symptom keeps only the end of a path, of which the trace may have more. */
    private static String wholePath(String end, String trace) {
        return BETWEEN_PATHS
                .splitAsStream(trace)
                .filter(word -> word.contains("/" + end))
                .map(word ->
                        (word.startsWith("/") ? "" : "/") + word.substring(0, word.lastIndexOf("/" + end) + 1) + end)
                .max(Comparator.comparingInt(String::length))
                .orElse(end);
    }

    private static Optional<String> last(List<String> files, Predicate<String> wanted) {
        return files.stream().filter(wanted).reduce((inner, outer) -> outer);
    }

    private static String lastPart(String path) {
        return Strings.afterLast(path, '/');
    }

    private static boolean startsWithCapital(String name) {
        return !name.isEmpty() && Character.isUpperCase(name.charAt(0));
    }
}
