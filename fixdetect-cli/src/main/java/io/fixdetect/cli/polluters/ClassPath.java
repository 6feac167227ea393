package io.fixdetect.cli.polluters;

import io.fixdetect.ingest.InputException;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The class path of the user's tests. */
record ClassPath(List<Path> entries) {
    private static final Pattern PLATFORM_JAR = Pattern.compile("junit-platform-engine-(.+)\\.jar");

    /** Takes it as {@code java} does, or from a file if it is written {@code @FILE}. */
    static ClassPath parse(String given, Consumer<String> warnings) throws IOException {
        String text =
                given.startsWith("@") ? String.join(File.pathSeparator, read(Path.of(given.substring(1)))) : given;
        List<Path> entries = new ArrayList<>();
        for (String entry : text.split(File.pathSeparator, -1)) {
            if (entry.endsWith("*")) {
                entries.addAll(
                        jarsIn(Path.of(entry.substring(0, entry.length() - 1)).toAbsolutePath()));
            } else if (new File(entry).exists()) {
                entries.add(Path.of(entry).toAbsolutePath().normalize());
            } else if (!entry.isBlank()) {
                warnings.accept("the class path names " + entry + ", which does not exist");
            }
        }
        return new ClassPath(entries);
    }

    private static List<String> read(Path file) throws InputException {
        try {
            return Files.readString(file).lines().map(String::strip).toList();
        } catch (IOException e) {
            throw new InputException(
                    file.toString(), Files.exists(file) ? "cannot be read as UTF-8 text" : "no such file");
        }
    }

    private static List<Path> jarsIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new InputException(folder.toString(), "no such folder, but the class path names its jars");
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
                    .sorted()
                    .toList();
        }
    }

    ClassPath with(List<Path> first) {
        return new ClassPath(
                Stream.concat(first.stream().map(path -> path.toAbsolutePath().normalize()), entries.stream())
                        .distinct()
                        .toList());
    }

    /** Build tools bring their own launcher, so a project's class path seldom has one. */
    ClassPath runnable(Path scratch, Consumer<String> news) throws IOException {
        boolean jupiter = has("org/junit/jupiter/api/Test");
        boolean engine = jupiter
                ? has("org/junit/jupiter/engine/JupiterTestEngine")
                : has("org/junit/platform/engine/TestEngine");
        if (!jupiter && !engine && !has("org/junit/runner/JUnitCore")) {
            throw new InputException(
                    "--classpath",
                    "has no JUnit; give the tests' whole class path, as from mvn dependency:build-classpath");
        }
        if ((!jupiter && !engine) || (engine && has("org/junit/platform/launcher/Launcher"))) {
            return this;
        }
        Optional<Path> launcher = engine ? launcherInRepository() : Optional.empty();
        if (launcher.isPresent()) {
            return with(List.of(launcher.get()));
        }
        // This class is new in JUnit 6, whose tests JUnit 5 cannot be trusted to run.
        if (has("org/junit/jupiter/api/MethodOrderer$Default")) {
            throw new InputException(
                    "--classpath",
                    "needs junit-platform-launcher and junit-jupiter-engine, in the version of its JUnit");
        }
        news.accept(
                "the class path has no JUnit Platform launcher, so the tests run with the JUnit 5 that fixdetect carries");
        return with(BundledJars.junitIn(scratch));
    }

    /** Surefire has fetched it to the same Maven repository, if it has ever run these tests. */
    private Optional<Path> launcherInRepository() {
        return entries.stream()
                .flatMap(entry -> PLATFORM_JAR
                        .matcher(String.valueOf(entry.getFileName()))
                        .results()
                        .map(jar -> entry.resolveSibling(
                                "../../junit-platform-launcher/%1$s/junit-platform-launcher-%1$s.jar"
                                        .formatted(jar.group(1)))))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    private boolean has(String internalName) throws IOException {
        URL[] urls = new URL[entries.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = entries.get(i).toUri().toURL();
        }
        try (URLClassLoader loader = new URLClassLoader(urls, null)) {
            return loader.findResource(internalName + ".class") != null;
        }
    }
}
