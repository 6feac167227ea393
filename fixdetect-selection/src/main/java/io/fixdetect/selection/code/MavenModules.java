package io.fixdetect.selection.code;

import static java.util.Objects.requireNonNull;

import io.fixdetect.ingest.InputException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Model;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/**
 * The modules of a repository, each named by its folder with a slash at the end, the root by the empty string. They
 * are matched by artifact id alone and under all profiles, since a dependency too many costs only time.
 */
final class MavenModules {
    private final DependentsIndex modules = new DependentsIndex();

    MavenModules(Path root, List<Path> poms) throws InputException {
        Map<String, Model> models = new TreeMap<>();
        for (Path pom : poms) {
            models.put(nameOf(root, requireNonNull(pom.getParent())), read(pom));
        }
        Map<String, List<String>> byArtifact = models.keySet().stream()
                .collect(Collectors.groupingBy(module ->
                        String.valueOf(requireNonNull(models.get(module)).getArtifactId())));
        models.forEach((module, model) -> {
            modules.add(module);
            artifactsUsedBy(model).forEach(used -> {
                List<String> known = byArtifact.get(used);
                (known != null ? known : mayMean(used, byArtifact)).forEach(other -> modules.add(module, other));
            });
        });
    }

    static String nameOf(Path root, Path folder) {
        String name = root.relativize(folder).toString().replace(File.separatorChar, '/');
        return name.isEmpty() ? "" : name + '/';
    }

    private static Model read(Path pom) throws InputException {
        try (InputStream in = Files.newInputStream(pom)) {
            return new MavenXpp3Reader().read(in, false);
        } catch (IOException | XmlPullParserException e) {
            throw new InputException(pom.toString(), "cannot be read as a POM (" + e.getMessage() + ")");
        }
    }

    private static Stream<String> artifactsUsedBy(Model model) {
        List<Dependency> dependencies = new ArrayList<>(model.getDependencies());
        model.getProfiles().forEach(profile -> dependencies.addAll(profile.getDependencies()));
        if (model.getDependencyManagement() != null) {
            model.getDependencyManagement().getDependencies().stream()
                    .filter(managed -> "import".equals(managed.getScope()))
                    .forEach(dependencies::add);
        }
        List<Plugin> plugins =
                model.getBuild() == null ? List.of() : model.getBuild().getPlugins();
        return Stream.of(
                        dependencies.stream().map(Dependency::getArtifactId),
                        plugins.stream().map(Plugin::getArtifactId),
                        Stream.ofNullable(model.getParent()).map(parent -> parent.getArtifactId()))
                .flatMap(Function.identity())
                .map(String::valueOf);
    }

    /** A property in an id, as in {@code core_${scala.version}}, may stand for anything. */
    private static List<String> mayMean(String artifact, Map<String, List<String>> byArtifact) {
        return byArtifact.entrySet().stream()
                .filter(own -> fits(artifact, own.getKey()) || fits(own.getKey(), artifact))
                .flatMap(own -> own.getValue().stream())
                .toList();
    }

    private static boolean fits(String template, String artifact) {
        int start = template.indexOf("${");
        return start >= 0
                && artifact.startsWith(template.substring(0, start))
                && artifact.endsWith(template.substring(template.lastIndexOf('}') + 1));
    }

    /** The innermost module that a path is in; the root if there is none. */
    String around(String path) {
        for (int slash = path.lastIndexOf('/'); slash >= 0; slash = path.lastIndexOf('/', slash - 1)) {
            if (modules.knows(path.substring(0, slash + 1))) {
                return path.substring(0, slash + 1);
            }
        }
        return "";
    }

    /** Says which modules a change to some may affect. One to the root may affect all, and any affects an unknown one. */
    Predicate<String> affectedBy(Set<String> changed) {
        Set<String> reached = modules.distancesFrom(changed).keySet();
        return module ->
                reached.contains("") || reached.contains(module) || (!changed.isEmpty() && !modules.knows(module));
    }
}
