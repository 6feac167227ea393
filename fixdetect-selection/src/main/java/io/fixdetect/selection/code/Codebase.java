package io.fixdetect.selection.code;

import io.fixdetect.ingest.TestsCsv;
import io.fixdetect.model.Internal;
import io.fixdetect.model.Seconds;
import io.fixdetect.model.TestId;
import io.fixdetect.source.FileIndex;
import io.fixdetect.source.SourcePath;
import io.fixdetect.source.TestName;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What is known of a project apart from its history. Immutable; start from {@link #UNKNOWN}. */
public final class Codebase {
    public static final Codebase UNKNOWN = new Codebase(List.of(), null, null);

    private final List<TestsCsv.Row> tests;
    private final @Nullable FileIndex files;
    private final @Nullable Graph graph;

    /** These two are by test and by class alike. */
    private final Map<String, String> paths = new HashMap<>();

    private final Map<String, Double> seconds = new HashMap<>();

    private Codebase(List<TestsCsv.Row> tests, @Nullable FileIndex files, @Nullable Graph graph) {
        this.tests = tests;
        this.files = files;
        this.graph = graph;
        for (TestsCsv.Row row : new LinkedHashSet<>(tests)) {
            String test = row.test().value();
            for (String name : new HashSet<>(List.of(test, TestName.topLevelClass(test)))) {
                if (!row.path().isEmpty()) {
                    paths.putIfAbsent(name, row.path());
                }
                row.duration().ifPresent(usual -> seconds.merge(name, Seconds.of(usual), Double::sum));
            }
        }
    }

    /** With tests whose files, and perhaps durations, are given. */
    public Codebase withTests(List<TestsCsv.Row> rows) {
        return new Codebase(List.copyOf(rows), files, graph);
    }

    /** With all the files that it has now, by their paths from the root of the repository. */
    public Codebase withFiles(Collection<String> all) {
        return new Codebase(tests, new FileIndex(all), graph);
    }

    public Codebase withGraph(Graph dependencies) {
        return new Codebase(tests, files, dependencies);
    }

    /**
     * Not for embedders.
     *
     * @hidden
     */
    @Internal
    public boolean hasGraph() {
        return graph != null;
    }

    /**
     * Without a graph, or without knowledge of the change, every test is within reach.
     *
     * @hidden
     */
    @Internal
    public AffectedTests reach(Optional<List<String>> changedFiles) {
        return graph == null || changedFiles.isEmpty() ? AffectedTests.EVERYTHING : graph.reach(changedFiles.get());
    }

    /**
     * Not for embedders.
     *
     * @hidden
     */
    @Internal
    public List<TestId> listedTests() {
        return tests.stream().map(TestsCsv.Row::test).toList();
    }

    /**
     * None if the test's file is not known.
     *
     * @hidden
     */
    @Internal
    public List<String> filesOf(TestName test) {
        String listed = paths.getOrDefault(test.name(), paths.get(test.topLevelClass()));
        if (listed != null && !lacks(listed)) {
            return List.of(listed);
        }
        List<String> named = files == null ? List.of() : files.filesOf(test);
        return named.isEmpty() && graph != null
                ? graph.sourceOf(test.topLevelClass()).filter(file -> !lacks(file)).stream()
                        .toList()
                : named;
    }

    /**
     * Not for embedders.
     *
     * @hidden
     */
    @Internal
    public OptionalDouble secondsOf(String test) {
        Double usual = seconds.get(test);
        return usual == null ? OptionalDouble.empty() : OptionalDouble.of(usual);
    }

    /**
     * False unless all files are known.
     *
     * @hidden
     */
    @Internal
    public boolean lacks(String path) {
        return files != null && !files.contains(path);
    }

    /**
     * The tests that seem to be in files which no known test is in, or to have joined one in a changed file.
     *
     * @param known the top-level classes of the known tests
     * @param claimed the files of the known tests
     * @return their files by their names. Only a JVM test is named by its class, and any other by its path
     * @hidden
     */
    @Internal
    public SortedMap<String, String> unknownTests(Set<String> known, Set<String> claimed, List<String> changedFiles) {
        SortedMap<String, String> found = new TreeMap<>();
        // A repository often has tests that other jobs run. Those of an unfamiliar kind count only once they change.
        Set<String> kinds = claimed.stream().map(Codebase::kindOf).collect(Collectors.toSet());
        for (String file : files == null ? Set.<String>of() : files.all()) {
            if (!claimed.contains(file)
                    && SourcePath.of(file).isNamedLikeTest()
                    && (known.isEmpty() || kinds.contains(kindOf(file)))) {
                addIfTest(file, found);
            }
        }
        for (String file : changedFiles) {
            if (!lacks(file) && !claimed.contains(file)) {
                addIfTest(file, found);
            } else if (!lacks(file) && SourcePath.of(file).isJvmTestCode()) {
                concreteClassesIn(file).orElse(List.of()).stream()
                        .filter(SourcePath::isNamedLikeJvmTest)
                        .forEach(name -> found.put(name, file));
            }
        }
        found.keySet().removeAll(known);
        return found;
    }

    private Optional<List<String>> concreteClassesIn(String file) {
        return graph == null ? Optional.empty() : graph.concreteClassesIn(file);
    }

    private static String kindOf(String file) {
        SourcePath path = SourcePath.of(file);
        return path.extension() + ' ' + path.sourceSet() + ' ' + isIntegrationTest(path.stem());
    }

    private void addIfTest(String file, Map<String, String> found) {
        SourcePath path = SourcePath.of(file);
        if (file.contains("/resources/")) {
            return;
        }
        if (path.isJvmTestCode()) {
            concreteClassesIn(file).orElse(List.of(path.className())).stream()
                    .filter(name -> name.equals(path.className()) || SourcePath.isNamedLikeJvmTest(name))
                    .forEach(name -> found.put(name, file));
        } else if (path.isNamedLikeTest() && (!path.isJvm() || path.sourceSet().isEmpty())) {
            found.put(file, file);
        }
    }

    /**
     * Whether a class has a name that Maven leaves to Failsafe.
     *
     * @hidden
     */
    @Internal
    public static boolean isIntegrationTest(String className) {
        String simple = className.substring(className.lastIndexOf('.') + 1);
        return simple.endsWith("IT")
                || simple.endsWith("ITCase")
                || (simple.startsWith("IT") && !simple.endsWith("Test"));
    }
}
