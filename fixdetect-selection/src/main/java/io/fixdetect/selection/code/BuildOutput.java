package io.fixdetect.selection.code;

import io.fixdetect.ingest.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The POMs and the folders of compiled classes below a root.
 *
 * @param folders each with the folder of its module
 */
record BuildOutput(List<Path> poms, SortedMap<Path, Path> folders) {
    private static final Set<String> NOT_SEARCHED = Set.of("src", "node_modules");

    static BuildOutput below(Path root) throws InputException {
        BuildOutput found = new BuildOutput(new ArrayList<>(), new TreeMap<>());
        found.search(root);
        return found;
    }

    private void search(Path folder) throws InputException {
        if (Files.isRegularFile(folder.resolve("pom.xml"))) {
            poms.add(folder.resolve("pom.xml"));
        }
        for (Path child : foldersIn(folder)) {
            String name = child.getFileName().toString();
            if (name.equals("target")) {
                foldersIn(child).stream()
                        .filter(classes -> classes.endsWith("classes") || classes.endsWith("test-classes"))
                        .forEach(classes -> folders.put(classes, folder));
            } else if (name.equals("build") && Files.isDirectory(child.resolve("classes"))) {
                foldersIn(child).stream()
                        .filter(output -> output.endsWith("classes") || output.endsWith("resources"))
                        .forEach(output -> folders.put(output, folder));
            } else if (!name.startsWith(".")
                    && (!NOT_SEARCHED.contains(name) || Files.exists(child.resolve("pom.xml")))) {
                search(child);
            }
        }
    }

    private static List<Path> foldersIn(Path folder) throws InputException {
        return list(folder, 1, BasicFileAttributes::isDirectory);
    }

    static List<Path> filesIn(Path folder) throws InputException {
        return list(folder, Integer.MAX_VALUE, BasicFileAttributes::isRegularFile);
    }

    private static List<Path> list(Path folder, int depth, Predicate<BasicFileAttributes> wanted)
            throws InputException {
        try (Stream<Path> paths =
                Files.find(folder, depth, (path, kind) -> !path.equals(folder) && wanted.test(kind))) {
            return paths.sorted().toList();
        } catch (IOException | UncheckedIOException e) {
            throw new InputException(folder.toString(), "cannot be listed (" + e + ")");
        }
    }
}
