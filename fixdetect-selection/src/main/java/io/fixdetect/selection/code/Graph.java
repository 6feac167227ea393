package io.fixdetect.selection.code;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Warning;
import io.fixdetect.model.Internal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** What depends on what. Immutable. */
public sealed interface Graph permits EdgeGraph, JvmGraph {
    /** From the compiled classes and the Maven modules below the root of a repository. */
    static Graph ofClasses(Path root) throws InputException {
        return JvmGraph.read(root);
    }

    /** From a CSV with the columns {@code node} and {@code dependency}, which hold paths, tests or any other names. */
    static Graph ofEdges(Path csv, Consumer<Warning> warnings) throws InputException {
        return EdgeGraph.read(csv, warnings);
    }

    /**
     * Not for embedders.
     *
     * @hidden
     */
    @Internal
    AffectedTests reach(List<String> changedFiles);

    /**
     * The file from which a top-level class was compiled, if the graph knows it.
     *
     * @hidden
     */
    @Internal
    default Optional<String> sourceOf(String className) {
        return Optional.empty();
    }

    /**
     * The top-level classes of a source file that are not abstract; absent if the graph does not know the file.
     *
     * @hidden
     */
    @Internal
    default Optional<List<String>> concreteClassesIn(String file) {
        return Optional.empty();
    }
}
