package io.fixdetect.polluters;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.fixdetect.polluters.filter.BlindSpots;
import io.fixdetect.polluters.heap.StateDiff;
import io.fixdetect.polluters.rank.RootUse;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The findings of one test class, as JSON. It is written by hand, since no library may enter the tests' JVM. */
final class ClassReport {
    private static final int LONGEST_FILE_NAME = 200;

    final Set<String> tests = new LinkedHashSet<>();
    final Map<String, Map<String, StateDiff>> polluters = new LinkedHashMap<>();
    final Map<String, Map<String, StateDiff>> cleaners = new LinkedHashMap<>();

    /** The test classes and their superclasses. */
    final Set<String> classes = new LinkedHashSet<>();

    /** For each use, the roots by test. */
    final Map<RootUse, Map<String, Set<String>>> uses = new EnumMap<>(RootUse.class);

    String stopped = "";

    private final String name;

    ClassReport(String name) {
        this.name = name;
    }

    void addUses(String test, RootUse use, Set<String> roots) {
        if (!roots.isEmpty()) {
            uses.putIfAbsent(use, new LinkedHashMap<>());
            Set<String> earlier = requireNonNull(uses.get(use)).putIfAbsent(test, new TreeSet<>(roots));
            if (earlier != null) {
                earlier.addAll(roots);
            }
        }
    }

    /** Removes and returns what the test has left at the same path so far, unless that tells more than the change does. */
    @Nullable
    StateDiff takeBack(String test, StateDiff change) {
        Map<String, StateDiff> byPath = polluters.get(test);
        StateDiff known = byPath == null ? null : byPath.get(change.path());
        if (byPath == null
                || known == null
                || (known.kind().mayHarm() && !change.kind().mayHarm())) {
            return null;
        }
        byPath.remove(change.path());
        if (byPath.isEmpty()) {
            polluters.remove(test);
        }
        return known;
    }

    void writeTo(Path folder, BlindSpots unseen) throws IOException {
        String json = "{\"schema\": 1,\n\"tests\": " + texts(tests)
                + ",\n\"polluters\": " + findings(polluters)
                + ",\n\"cleaners\": " + findings(cleaners)
                + ",\n\"classes\": " + texts(classes) + ",\n" + uses() + ",\n\"unseen\": " + texts(unseen.phrases())
                + ",\n\"opaque\": " + texts(unseen.opaque())
                + ",\n\"stopped\": " + (stopped.isEmpty() ? "null" : quote(stopped)) + "}\n";
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        File file = folder.resolve("POLLUTERS-" + fileName() + ".json").toFile();
        if (file.exists()) {
            // Some file systems wait for the disk when a file is overwritten in place.
            Files.delete(file.toPath());
        }
        // A channel would fail where a test has left its thread interrupted.
        try (OutputStream out = new FileOutputStream(file)) {
            out.write(json.getBytes(UTF_8));
        }
    }

    private String fileName() {
        StringBuilder safe = new StringBuilder();
        for (int i = 0; i < Math.min(LONGEST_FILE_NAME, name.length()); i++) {
            char c = name.charAt(i);
            safe.append(c < 128 && (Character.isLetterOrDigit(c) || c == '.') ? c : '_');
        }
        return name.contentEquals(safe) ? name : safe + "-" + Integer.toHexString(name.hashCode());
    }

    private static String findings(Map<String, Map<String, StateDiff>> byTest) {
        StringJoiner all = new StringJoiner(",\n  ", "[", "]");
        for (Map.Entry<String, Map<String, StateDiff>> test : byTest.entrySet()) {
            StringJoiner changes = new StringJoiner(", ", "[", "]");
            for (StateDiff change : test.getValue().values()) {
                changes.add("{\"root\": " + quote(change.root()) + ", \"path\": " + quote(change.path())
                        + ", \"kind\": " + quote(change.kind().name()) + ", \"before\": " + quote(change.before())
                        + ", \"after\": " + quote(change.after())
                        + ", \"summary\": " + quote(change.summary()) + "}");
            }
            all.add("{\"test\": " + quote(test.getKey()) + ", \"changes\": " + changes + "}");
        }
        return all.toString();
    }

    /** Most tests read the same roots, so each is named once, and then by its place in that list. */
    private String uses() {
        Map<String, Integer> places = new LinkedHashMap<>();
        StringJoiner all = new StringJoiner(",\n  ", "[", "]");
        for (Map.Entry<RootUse, Map<String, Set<String>>> use : uses.entrySet()) {
            for (Map.Entry<String, Set<String>> test : use.getValue().entrySet()) {
                StringJoiner roots = new StringJoiner(",", "[", "]");
                for (String root : test.getValue()) {
                    places.putIfAbsent(root, places.size());
                    roots.add(String.valueOf(places.get(root)));
                }
                all.add("{\"test\": " + quote(test.getKey()) + ", \"use\": \"" + use.getKey() + "\", \"roots\": "
                        + roots + "}");
            }
        }
        return "\"roots\": " + texts(places.keySet()) + ",\n\"uses\": " + all;
    }

    private static String texts(Collection<String> texts) {
        StringJoiner all = new StringJoiner(", ", "[", "]");
        for (String text : texts) {
            all.add(quote(text));
        }
        return all.toString();
    }

    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~' || c == '"' || c == '\\') {
                quoted.append("\\u").append(Integer.toHexString(0x10000 + c), 1, 5);
            } else {
                quoted.append(c);
            }
        }
        return quoted.append('"').toString();
    }
}
