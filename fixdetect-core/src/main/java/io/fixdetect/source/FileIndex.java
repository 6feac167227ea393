package io.fixdetect.source;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the files of a test among many, by its name. Immutable.
 */
public final class FileIndex {
    private final Set<String> files;
    private final Map<String, List<String>> byStem = new HashMap<>();

    /** Go names a test by its package, which is a folder. */
    private final Map<String, List<String>> goTestsByFolderName = new HashMap<>();

    public FileIndex(Collection<String> paths) {
        files = new TreeSet<>(paths);
        for (String file : files) {
            byStem.computeIfAbsent(TestName.Ending.of(withoutExtension(file)).stem(), unused -> new ArrayList<>())
                    .add(file);
            if (file.endsWith("_test.go")) {
                goTestsByFolderName
                        .computeIfAbsent(TestName.Ending.of(folderOf(file)).stem(), unused -> new ArrayList<>())
                        .add(file);
            }
        }
    }

    public boolean contains(String path) {
        return files.contains(path);
    }

    /** Sorted. */
    public Set<String> all() {
        return Collections.unmodifiableSet(files);
    }

    /** The files of a name, which is given without folder and extension. */
    List<String> withStem(String stem) {
        return byStem.getOrDefault(stem, List.of());
    }

    /** The Go test files in the folders of a name. */
    List<String> goTestsIn(String folderName) {
        return goTestsByFolderName.getOrDefault(folderName, List.of());
    }

    /** Several where modules share a class name, or a Go package has several test files. */
    public List<String> filesOf(TestName test) {
        String named = TestName.beforeSelector(test.topLevelClass());
        if (files.contains(named)) {
            return List.of(named);
        }
        TestName.Ending own = test.endings().get(0);
        for (TestName.Ending ending : test.endings()) {
            List<String> found = matching(
                    byStem.get(ending.stem()),
                    file -> endsWith(withoutExtension(file), ending.path())
                            && (ending.equals(own) || file.endsWith(".py")));
            if (!found.isEmpty()) {
                return found;
            }
        }
        List<String> go = matching(goTestsByFolderName.get(own.stem()), file -> endsWith(named, folderOf(file)));
        // Kotlin and Scala need not keep a class in the folder of its package.
        return go.isEmpty()
                ? matching(
                        byStem.get(own.stem()),
                        file -> !file.endsWith(".java") && SourcePath.of(file).isJvmTestCode())
                : go;
    }

    private static List<String> matching(@Nullable List<String> files, Predicate<String> wanted) {
        return files == null ? List.of() : files.stream().filter(wanted).toList();
    }

    static boolean endsWith(String path, String ending) {
        return path.equals(ending) || path.endsWith('/' + ending);
    }

    static String folderOf(String file) {
        return file.substring(0, Math.max(0, file.lastIndexOf('/')));
    }

    static String withoutExtension(String file) {
        int dot = file.lastIndexOf('.');
        return dot > file.lastIndexOf('/') + 1 ? file.substring(0, dot) : file;
    }
}
