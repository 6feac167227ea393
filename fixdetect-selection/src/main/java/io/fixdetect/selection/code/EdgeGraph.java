package io.fixdetect.selection.code;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Warning;
import io.fixdetect.ingest.csv.EdgesCsv;
import io.fixdetect.source.TestName;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A graph that the user's build system has written. */
final class EdgeGraph implements Graph {
    private final DependentsIndex nodes = new DependentsIndex();

    private EdgeGraph() {}

    static EdgeGraph read(Path csv, Consumer<Warning> warnings) throws InputException {
        EdgeGraph graph = new EdgeGraph();
        EdgesCsv.read(
                csv,
                (node, dependency) -> {
                    if (dependency.isEmpty()) {
                        graph.nodes.add(node);
                    } else {
                        graph.nodes.add(node, dependency);
                        // Where whole classes are selected, a class depends on all that its tests do.
                        graph.nodes.add(TestName.topLevelClass(node), dependency);
                    }
                },
                warnings);
        return graph;
    }

    @Override
    public AffectedTests reach(List<String> changedFiles) {
        Map<String, Integer> distances = nodes.distancesFrom(changedFiles);
        List<String> unknown =
                changedFiles.stream().filter(file -> !nodes.knows(file)).toList();
        return new AffectedTests() {
            @Override
            public int distanceOf(TestName test, String path) {
                int nearest = UNKNOWN;
                boolean known = false;
                for (String node : List.of(test.name(), test.topLevelClass(), path)) {
                    known |= nodes.knows(node);
                    nearest = Math.min(nearest, distances.getOrDefault(node, UNKNOWN));
                }
                return nearest == UNKNOWN && known && unknown.isEmpty() ? BEYOND : nearest;
            }

            @Override
            public List<String> unknownFiles() {
                return unknown;
            }
        };
    }
}
