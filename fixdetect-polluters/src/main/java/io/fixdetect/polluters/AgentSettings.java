package io.fixdetect.polluters;

import io.fixdetect.polluters.filter.HeapFilter;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The agent's system properties. They are read at the first test, since Surefire sets them after the JVM has started. */
record AgentSettings(Path reports, HeapFilter filter, List<Path> watched, List<String> eager) {
    static final String PREFIX = "fixdetect.polluters.";

    static AgentSettings read() {
        List<Path> watched = classFolders();
        for (String folder : list("watch")) {
            watched.add(Path.of(folder).toAbsolutePath().normalize());
        }
        String usual = Files.isDirectory(Path.of("build")) && !Files.isDirectory(Path.of("target"))
                ? "build/polluters"
                : "target/polluters";
        return new AgentSettings(
                Path.of(System.getProperty(PREFIX + "reports", usual))
                        .toAbsolutePath()
                        .normalize(),
                new HeapFilter(list("ignore"), list("include")),
                watched,
                list("eager"));
    }

    /** This one is needed before any class is loaded. */
    static boolean watchesFirstUse() {
        return !System.getProperty(PREFIX + "firstUse", "").equals("false");
    }

    static List<Path> classPath() {
        List<Path> entries = new ArrayList<>();
        for (String property : List.of("java.class.path", "jdk.module.path")) {
            for (String entry : System.getProperty(property, "").split(File.pathSeparator, -1)) {
                if (!entry.isEmpty() && new File(entry).exists()) {
                    entries.add(Path.of(entry).toAbsolutePath().normalize());
                }
            }
        }
        return entries;
    }

    /** Not the working folder, which holds the build's own output. */
    private static List<Path> classFolders() {
        List<Path> folders = new ArrayList<>();
        for (Path entry : classPath()) {
            if (Files.isDirectory(entry) && !Path.of("").toAbsolutePath().startsWith(entry)) {
                folders.add(entry);
            }
        }
        return folders;
    }

    private static List<String> list(String name) {
        List<String> items = new ArrayList<>();
        for (String item : System.getProperty(PREFIX + name, "").split(",", -1)) {
            if (!item.isBlank()) {
                items.add(item.strip());
            }
        }
        return items;
    }
}
