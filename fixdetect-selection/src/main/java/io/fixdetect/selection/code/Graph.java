package io.fixdetect.selection.code;

import io.fixdetect.ingest.InputException;
import java.nio.file.Path;
import java.util.List;

/** What depends on what. Immutable. */
public sealed interface Graph permits EdgeGraph, JvmGraph {
    /** From the compiled classes and the Maven modules below the root of a repository. */
    static Graph ofClasses(Path root) throws InputException {
        return JvmGraph.read(root);
    }

    /** From a CSV with the columns {@code node} and {@code dependency}, which hold paths, tests or any other names. */
    static Graph ofEdges(Path csv) throws InputException {
        return EdgeGraph.read(csv);
    }

    Reach reach(List<String> changedFiles);
}
