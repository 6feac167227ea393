package io.jenkins.plugins.fixdetect;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.kohsuke.stapler.DataBoundConstructor;

/** Finds the plugin's own classes and resources, so that a rule also holds for those that are added later. */
final class PluginClasses {
    private static final Path FOLDER = Path.of("target/classes");

    private PluginClasses() {}

    static List<Path> files(String suffix) throws IOException {
        try (Stream<Path> files = Files.walk(FOLDER)) {
            return files.filter(file -> file.toString().endsWith(suffix))
                    .sorted()
                    .toList();
        }
    }

    static List<Class<?>> all() throws IOException, ClassNotFoundException {
        List<Class<?>> classes = new ArrayList<>();
        for (Path file : files(".class")) {
            String name = FOLDER.relativize(file)
                    .toString()
                    .replace(File.separatorChar, '.')
                    .replaceFirst("\\.class$", "");
            classes.add(Class.forName(name, false, PluginClasses.class.getClassLoader()));
        }
        return classes;
    }

    /** Those that a form or a Pipeline can make. */
    static List<Class<?>> bound() throws IOException, ClassNotFoundException {
        return all().stream()
                .filter(type -> Stream.of(type.getConstructors())
                        .anyMatch(made -> made.isAnnotationPresent(DataBoundConstructor.class)))
                .toList();
    }
}
