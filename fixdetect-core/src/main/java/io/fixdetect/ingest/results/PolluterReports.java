package io.fixdetect.ingest.results;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.files.DiskFile;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.files.JsonCursor;
import io.fixdetect.ingest.files.TextFiles;
import io.fixdetect.model.Internal;
import io.fixdetect.model.StateChanges;
import io.fixdetect.model.TestId;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Reads the files that the polluter agent writes, one for each test class.
 *
 * @hidden
 */
@Internal
public final class PolluterReports {
    private final Set<TestId> tests = new HashSet<>();
    private final Map<TestId, List<StateChanges.Change>> polluters = new HashMap<>();
    private final Map<TestId, List<StateChanges.Change>> cleaners = new HashMap<>();
    private final Map<String, Set<String>> notes = new HashMap<>();
    private int files;

    private PolluterReports() {}

    /** Takes the files themselves, or folders that have them at any depth. Absent if there are none. */
    public static Optional<StateChanges> read(List<Path> paths) throws InputException {
        PolluterReports reports = new PolluterReports();
        Set<Object> visited = new HashSet<>();
        for (Path path : paths) {
            reports.add(DiskFile.of(path), visited);
        }
        return reports.files == 0
                ? Optional.empty()
                : Optional.of(new StateChanges(
                        reports.tests,
                        reports.polluters,
                        reports.cleaners,
                        reports.notes("unseen"),
                        reports.notes("opaque"),
                        reports.notes("stopped")));
    }

    private Set<String> notes(String kind) {
        return notes.computeIfAbsent(kind, unused -> new HashSet<>());
    }

    private void add(InputFile entry, Set<Object> visited) throws InputException {
        if (!visited.add(entry.identity())) {
            return;
        }
        if (!entry.isFolder()) {
            addFile(entry);
            return;
        }
        for (InputFile child : entry.children()) {
            if (child.isFolder()
                    || (child.name().startsWith("POLLUTERS-") && child.name().endsWith(".json"))) {
                add(child, visited);
            }
        }
    }

    private void addFile(InputFile file) throws InputException {
        Set<String> properties = new HashSet<>();
        try (Reader text = TextFiles.open(file)) {
            JsonCursor.read(file.source(), text, json -> {
                json.properties(name -> {
                    properties.add(name);
                    readProperty(name, json);
                });
                return files++;
            });
        } catch (IOException e) {
            throw InputException.of(file.source(), 0, e);
        }
        if (!properties.containsAll(List.of("tests", "polluters"))) {
            throw new InputException(file.source(), "is not a report of the polluter agent");
        }
    }

    private void readProperty(String name, JsonCursor json) throws InputException {
        switch (name) {
            case "tests" -> json.elements(() -> tests.add(json.test()));
            case "polluters" -> json.elements(() -> readFinding(json, polluters));
            case "cleaners" -> json.elements(() -> readFinding(json, cleaners));
            case "unseen", "opaque" -> json.elements(() -> notes(name).add(json.text()));
            case "stopped" ->
                Optional.of(json.text()).filter(why -> !why.isEmpty()).ifPresent(notes(name)::add);
            default -> json.skip();
        }
    }

    private static void readFinding(JsonCursor json, Map<TestId, List<StateChanges.Change>> findings)
            throws InputException {
        List<TestId> test = new ArrayList<>();
        List<StateChanges.Change> changes = new ArrayList<>();
        json.properties(name -> {
            switch (name) {
                case "test" -> test.add(json.test());
                case "changes" ->
                    json.elements(() -> {
                        Function<String, String> parts =
                                json.texts(Set.of("root", "path", "before", "after", "summary"));
                        changes.add(new StateChanges.Change(
                                parts.apply("root"),
                                parts.apply("path"),
                                parts.apply("before"),
                                parts.apply("after"),
                                parts.apply("summary")));
                    });
                default -> json.skip();
            }
        });
        if (test.isEmpty() || changes.isEmpty()) {
            throw json.error("a finding needs a test and its changes");
        }
        findings.merge(
                test.get(0),
                List.copyOf(changes),
                (old, more) ->
                        Stream.concat(old.stream(), more.stream()).distinct().toList());
    }
}
