package io.fixdetect.selection.code;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.ingest.InputException;
import io.fixdetect.source.SourcePath;
import io.fixdetect.source.TestName;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Dependencies between compiled classes, and between Maven modules wherever those do not tell enough: for a changed file
 * that is no class's source, and for a class that something may find at run time, by an annotation or through a resource
 * that names it.
 */
final class JvmGraph implements Graph {
    private static final long LARGEST_RESOURCE = 1 << 20;
    private static final Pattern QUALIFIED_NAME = Pattern.compile("[\\p{L}\\d_.]++");

    /** One class as compiled in one module. */
    private record Compiled(String name, String module) {}

    private final MavenModules modules;
    private final DependentsIndex classes = new DependentsIndex();
    private final DependentsIndex heirs = new DependentsIndex();
    private final ConstantUsers constants = new ConstantUsers();
    private final Set<String> concrete = new HashSet<>();
    private final Map<String, String> sources = new HashMap<>();
    private final Map<String, Set<Compiled>> bySourceName = new HashMap<>();
    private final Map<String, Set<String>> modulesOfClass = new HashMap<>();

    /** For each class, the modules through which it may be found at run time. */
    private final Map<String, Set<String>> foundThrough = new HashMap<>();

    private JvmGraph(MavenModules modules) {
        this.modules = modules;
    }

    static JvmGraph read(Path root) throws InputException {
        BuildOutput output = BuildOutput.below(root);
        JvmGraph graph = new JvmGraph(new MavenModules(root, output.poms()));
        Map<Path, String> files = new TreeMap<>();
        for (Map.Entry<Path, Path> folder : output.folders().entrySet()) {
            String module = MavenModules.nameOf(root, folder.getValue());
            BuildOutput.filesIn(folder.getKey()).forEach(file -> files.put(file, module));
        }
        graph.link(files);
        if (graph.modulesOfClass.isEmpty()) {
            throw new InputException(root.toString(), "has no compiled classes in any target/ or build/ folder");
        }
        for (Path module : new TreeSet<>(output.folders().values())) {
            graph.linkSources(root, module.resolve("src"));
        }
        return graph;
    }

    private void linkSources(Path root, Path folder) throws InputException {
        for (Path source : Files.isDirectory(folder) ? BuildOutput.filesIn(folder) : List.<Path>of()) {
            String file = root.relativize(source).toString().replace(File.separatorChar, '/');
            List<String> compiled = classesFrom(file);
            List<String> owners = compiled.isEmpty() ? List.of() : constants.ownersUsedBy(source);
            for (String name : compiled) {
                sources.putIfAbsent(name, file);
                owners.forEach(owner -> classes.add(name, owner));
            }
        }
    }

    private void link(Map<Path, String> files) throws InputException {
        // A class's constants are too many to keep, so the names that exist are learnt first, from the files' names.
        Set<String> simpleNames = files.keySet().stream()
                .filter(JvmGraph::isClass)
                .map(file -> TestName.topLevelClass(
                        SourcePath.of(file.getFileName().toString()).stem()))
                .collect(Collectors.toSet());
        Predicate<String> exists = name -> simpleNames.contains(name.substring(name.lastIndexOf('.') + 1));
        Map<String, Set<String>> uses = new HashMap<>();
        for (Map.Entry<Path, String> file : files.entrySet()) {
            if (isClass(file.getKey())) {
                ClassFile compiled = ClassFile.read(file.getKey());
                add(compiled, file.getValue());
                compiled.mentions().stream().filter(exists).forEach(put(uses, compiled.name())::add);
            } else {
                namesIn(file.getKey())
                        .filter(exists)
                        .forEach(name -> put(foundThrough, name).add(file.getValue()));
            }
        }
        uses.forEach((name, used) -> used.forEach(other -> classes.add(name, other)));
    }

    private void add(ClassFile compiled, String module) {
        put(modulesOfClass, compiled.name()).add(module);
        put(bySourceName, compiled.source()).add(new Compiled(compiled.name(), module));
        compiled.supertypes().forEach(type -> heirs.add(compiled.name(), type));
        constants.add(compiled.name(), compiled.constants());
        if (compiled.concrete()) {
            concrete.add(compiled.name());
        }
        if (compiled.managed()) {
            put(foundThrough, compiled.name()).add(module);
        }
    }

    private static <T> Set<T> put(Map<String, Set<T>> sets, String key) {
        return sets.computeIfAbsent(key, unused -> new HashSet<>());
    }

    private static boolean isClass(Path file) {
        return file.toString().endsWith(".class");
    }

    private static Stream<String> namesIn(Path resource) throws InputException {
        try {
            String text =
                    Files.size(resource) > LARGEST_RESOURCE ? "" : new String(Files.readAllBytes(resource), UTF_8);
            return QUALIFIED_NAME.matcher(text).results().map(name -> name.group());
        } catch (IOException e) {
            throw new InputException(resource.toString(), "cannot be read (" + e + ")");
        }
    }

    @Override
    public AffectedTests reach(List<String> changedFiles) {
        List<String> unknown = new ArrayList<>();
        Set<String> changed = new HashSet<>();
        for (String file : changedFiles) {
            List<String> compiled = classesFrom(file);
            // A test that inherits from changed test code has changed itself.
            changed.addAll(
                    SourcePath.of(file).isJvmTestCode()
                            ? heirs.distancesFrom(compiled).keySet()
                            : compiled);
            if (compiled.isEmpty()) {
                unknown.add(file);
            }
        }
        Map<String, Integer> distances = classes.distancesFrom(changed);
        Set<String> widened = new HashSet<>(unknown);
        distances.keySet().forEach(name -> widened.addAll(foundThrough.getOrDefault(name, Set.of())));
        Predicate<String> affected =
                modules.affectedBy(widened.stream().map(modules::around).collect(Collectors.toSet()));
        return new AffectedTests() {
            @Override
            public int distanceOf(TestName test, String path) {
                Set<String> homes = modulesOfClass.get(test.topLevelClass());
                boolean may = homes == null || homes.stream().anyMatch(affected);
                return distances.getOrDefault(test.topLevelClass(), may ? UNKNOWN : BEYOND);
            }

            @Override
            public List<String> unknownFiles() {
                return List.copyOf(unknown);
            }
        };
    }

    @Override
    public Optional<String> sourceOf(String className) {
        return Optional.ofNullable(sources.get(className));
    }

    @Override
    public Optional<List<String>> concreteClassesIn(String file) {
        return Optional.of(classesFrom(file))
                .filter(compiled -> !compiled.isEmpty())
                .map(compiled -> compiled.stream().filter(concrete::contains).toList());
    }

    private List<String> classesFrom(String file) {
        SourcePath path = SourcePath.of(file);
        if (path.stem().endsWith("-info")) {
            // What it says of a package or module bears on classes that never mention it.
            return List.of();
        }
        List<String> sameName = bySourceName.getOrDefault(file.substring(file.lastIndexOf('/') + 1), Set.of()).stream()
                .filter(compiled -> file.startsWith(compiled.module()))
                .map(Compiled::name)
                .toList();
        String folder = '.' + file.substring(0, file.lastIndexOf('/') + 1).replace('/', '.');
        List<String> inPackage = sameName.stream()
                .filter(name -> folder.endsWith('.' + name.substring(0, name.lastIndexOf('.') + 1)))
                .toList();
        return inPackage.isEmpty() && !path.extension().equals("java") ? sameName : inPackage;
    }
}
