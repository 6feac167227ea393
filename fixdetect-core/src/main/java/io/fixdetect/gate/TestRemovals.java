package io.fixdetect.gate;

import io.fixdetect.history.ChangedPath;
import io.fixdetect.history.ShardResults;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.ingest.files.RepoPaths;
import io.fixdetect.ingest.format.RepeatedNames;
import io.fixdetect.model.TestId;
import io.fixdetect.symptom.TestMethods;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.roaringbitmap.RoaringBitmap;

/** Tells the tests that a change has removed or renamed from those that a run lost. */
final class TestRemovals {
    private static final Pattern CONFIGURATION =
            Pattern.compile("(?:[.-]config\\.\\w+|\\.(?:ini|toml|cfg|gradle|kts|ya?ml)|Jenkinsfile)$");

    private static final Pattern NAMED_AS_FILE = Pattern.compile("[\\w$-]++(?:[./\\\\][\\w$-]++)++");

    private final TestCatalog catalog;
    private final ChangedSinceFullRun changes;

    /** For every way in which a changed path ends, the paths that do. */
    private final Map<String, List<String>> pathsByEnding = new HashMap<>();

    private final Map<List<Object>, List<String>> filesByClass = new HashMap<>();

    TestRemovals(TestCatalog catalog, ChangedSinceFullRun changes) {
        this.catalog = catalog;
        this.changes = changes;
        for (String path : changes.paths()) {
            ChangedPath changed = ChangedPath.of(path);
            if (!changed.isDocument()) {
                changed.endings()
                        .forEach(ending -> pathsByEnding
                                .computeIfAbsent(ending, unused -> new ArrayList<>())
                                .add(path));
            }
        }
    }

    static boolean isTestCode(String path) {
        return RepoPaths.isTestCode(path) && !ChangedPath.of(path).isDocument();
    }

    /** Whether the change may have dropped a project, or dealt the tests out to other shards. */
    boolean changesConfiguration() {
        return changes.paths().stream()
                .anyMatch(path -> CONFIGURATION.matcher(path).find());
    }

    boolean changesTestCode() {
        return changes.paths().stream().anyMatch(TestRemovals::isTestCode);
    }

    boolean changesFileOf(TestId test) {
        return !changedFilesOf(test).isEmpty();
    }

    /**
     * Those of some absent tests that the change accounts for.
     *
     * @param now the results in which they are absent
     * @param before the tests of the builds before
     */
    RoaringBitmap among(RoaringBitmap absent, ShardResults now, RoaringBitmap before) {
        RoaringBitmap removed = new RoaringBitmap();
        if (changes.surelyNone()) {
            return removed;
        }
        RoaringBitmap present = now.tests(catalog);

        Set<String> affected = new HashSet<>();
        Map<String, Integer> growth = new HashMap<>();
        for (int test : absent) {
            affected.add(catalog.test(test).className());
            growth.merge(catalog.test(test).className(), -1, Integer::sum);
        }
        Set<String> stillRun = new HashSet<>();
        Set<TestId> methodsStillRun = new HashSet<>();
        for (int number : RoaringBitmap.andNot(present, absent)) {
            TestId test = catalog.test(number);
            if (affected.contains(test.className())) {
                stillRun.add(test.className());
                methodsStillRun.add(methodOf(test));
                growth.merge(test.className(), before.contains(number) ? 0 : 1, Integer::sum);
            }
        }
        Set<String> filesThatRan = changedFilesOf(present);
        Set<String> newNames = new HashSet<>();
        RoaringBitmap.andNot(present, before)
                .forEach((int test) -> newNames.add(catalog.test(test).name()));
        boolean otherTestCode = changesTestCodeOfNoClass(RoaringBitmap.or(present, before));
        boolean rust = changes.paths().stream().anyMatch(path -> path.endsWith(".rs"));
        for (int number : absent) {
            TestId test = catalog.test(number);
            String className = test.className();

            // An edit that makes a test end its process leaves no report of that file at all.
            List<String> files = changedFilesOf(test);
            if (!files.isEmpty()
                    && !newNames.contains(test.name())
                    && files.stream().allMatch(file -> changes.stillExists(file) && !filesThatRan.contains(file))) {
                continue;
            }
            boolean fileUnknown = !NAMED_AS_FILE.matcher(className).matches();
            boolean renamed = stillRun.contains(className) && growth.getOrDefault(className, -1) >= 0;
            if (!files.isEmpty()
                    || renamed
                    || methodsStillRun.contains(methodOf(test))
                    || (otherTestCode && stillRun.contains(className))
                    || (otherTestCode && fileUnknown)
                    || (rust && test.name().contains("::"))) {
                removed.add(number);
            }
        }
        // A test that leaves a base class leaves its subclasses too.
        Set<String> removedNames =
                removed.stream().mapToObj(test -> catalog.test(test).name()).collect(Collectors.toSet());
        absent.stream()
                .filter(test -> removedNames.contains(catalog.test(test).name())
                        && stillRun.contains(catalog.test(test).className()))
                .forEach(removed::add);
        return removed;
    }

    /** Arguments can come from any file, so a method that still runs may well have fewer of them. */
    private static TestId methodOf(TestId test) {
        return RepeatedNames.isInvocation(test) ? TestId.of(test.className(), "[]") : TestMethods.of(test);
    }

    /** Such a file is a base class, or holds tests whose names do not tell their file. */
    private boolean changesTestCodeOfNoClass(RoaringBitmap tests) {
        Set<String> claimed = changedFilesOf(tests);
        return changes.paths().stream().anyMatch(path -> isTestCode(path) && !claimed.contains(path));
    }

    private Set<String> changedFilesOf(RoaringBitmap tests) {
        Set<String> files = new HashSet<>();
        Set<String> classes = new HashSet<>();
        for (int number : tests) {
            if (classes.add(catalog.test(number).className())) {
                files.addAll(changedFilesOf(catalog.test(number)));
            }
        }
        return files;
    }

    List<String> changedFilesOf(TestId test) {
        return filesByClass.computeIfAbsent(
                List.of(test.className(), test.name().startsWith("Test")), unused -> findChangedFilesOf(test));
    }

    /** A class is named as its file or that file's path, lies in a file that is named as its module, or is a Go package. */
    private List<String> findChangedFilesOf(TestId test) {
        String name = test.className().split("[$+]", 2)[0].replace('\\', '.').replace('/', '.');
        List<String> files = new ArrayList<>(pathsByEnding.getOrDefault(name, List.of()));
        int dot = name.lastIndexOf('.');
        boolean isClass = dot + 1 < name.length() && Character.isUpperCase(name.charAt(dot + 1));
        if (files.isEmpty() && isClass && dot > 0) {
            files.addAll(findChangedFilesOf(new TestId(name.substring(0, dot))));
            files.addAll(pathsByEnding.getOrDefault(name.substring(dot + 1), List.of()));
        }
        if (test.name().startsWith("Test")) {
            changes.paths().stream()
                    .filter(path -> path.endsWith("_test.go"))
                    .filter(path ->
                            ('/' + test.className()).endsWith(path.substring(0, Math.max(0, path.lastIndexOf('/')))))
                    .forEach(files::add);
        }
        return files;
    }
}
