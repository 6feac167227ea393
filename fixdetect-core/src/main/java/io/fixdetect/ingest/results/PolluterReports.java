package io.fixdetect.ingest.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.files.DiskFile;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.files.JsonFile;
import io.fixdetect.model.StateChanges;
import io.fixdetect.model.TestId;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the files that the polluter agent writes, one for each test class. */
public final class PolluterReports {
    private record Written(
            @JsonSetter(nulls = Nulls.FAIL) List<TestId> tests,
            @JsonSetter(nulls = Nulls.FAIL) List<Finding> polluters,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<Finding> cleaners,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> classes,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> roots,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<Uses> uses,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> unseen,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> opaque,
            String stopped) {
        @SuppressWarnings("UnusedMethod") // Jackson calls it.
        Written {
            if (uses.stream()
                    .flatMap(use -> use.roots.stream())
                    .anyMatch(place -> place < 0 || place >= roots.size())) {
                throw new IllegalArgumentException("a use names a root that is not listed");
            }
        }
    }

    /** The roots are places in the file's list of them. */
    private record Uses(
            @JsonSetter(nulls = Nulls.FAIL) TestId test,
            String use,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<Integer> roots) {}

    private record Finding(
            @JsonSetter(nulls = Nulls.FAIL) TestId test,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<StateChanges.Difference> changes) {
        @SuppressWarnings("UnusedMethod") // Jackson calls it.
        Finding {
            if (changes.isEmpty()) {
                throw new IllegalArgumentException("a finding needs its changes");
            }
        }
    }

    private PolluterReports() {}

    /** Takes the files themselves, or folders that have them at any depth. Absent if there are none. */
    public static Optional<StateChanges> read(List<Path> paths) throws InputException {
        Map<Object, Written> byFile = new LinkedHashMap<>();
        for (Path path : paths) {
            add(DiskFile.of(path), byFile);
        }
        Collection<Written> files = byFile.values();
        return files.isEmpty()
                ? Optional.empty()
                : Optional.of(new StateChanges(
                        union(files, Written::tests),
                        byTest(union(files, Written::polluters)),
                        byTest(union(files, Written::cleaners)),
                        usesOfChangedRoots(files),
                        union(files, Written::classes),
                        union(files, Written::unseen),
                        union(files, Written::opaque),
                        union(files, file -> file.stopped.isEmpty() ? List.of() : List.of(file.stopped))));
    }

    private static void add(InputFile entry, Map<Object, Written> byFile) throws InputException {
        if (!entry.isFolder()) {
            byFile.put(entry.identity(), JsonFile.read(entry, Written.class, "a report of the polluter agent"));
            return;
        }
        for (InputFile child : entry.children()) {
            if (child.isFolder()
                    || (child.name().startsWith("POLLUTERS-") && child.name().endsWith(".json"))) {
                add(child, byFile);
            }
        }
    }

    /** A test may read in one JVM what another changes in the next, so each file tells of all that its tests have read. */
    private static Set<StateChanges.Use> usesOfChangedRoots(Collection<Written> files) {
        Set<String> changed = union(files, Written::polluters).stream()
                .flatMap(finding -> finding.changes.stream())
                .map(StateChanges.Difference::root)
                .collect(Collectors.toSet());
        return union(
                files,
                file -> file.uses.stream()
                        .flatMap(use -> use.roots.stream()
                                .map(file.roots::get)
                                .filter(changed::contains)
                                .map(root -> new StateChanges.Use(use.test, root, use.use)))
                        .toList());
    }

    private static <T> Set<T> union(Collection<Written> files, Function<Written, List<T>> part) {
        return files.stream().map(part).flatMap(List::stream).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static Map<TestId, List<StateChanges.Difference>> byTest(Set<Finding> findings) {
        return findings.stream()
                .collect(Collectors.toMap(
                        Finding::test,
                        Finding::changes,
                        (old, more) -> Stream.concat(old.stream(), more.stream())
                                .distinct()
                                .toList()));
    }
}
