package io.fixdetect.polluters.rank;

import static java.util.Objects.requireNonNull;

import io.fixdetect.polluters.names.TestNames;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** What all tests did with one root. */
final class RootHistory {
    private final Map<ChangeKind, Set<String>> changers = new EnumMap<>(ChangeKind.class);
    private final Map<RootUse, Set<String>> users = new EnumMap<>(RootUse.class);

    private final Map<String, Set<String>> changersByPath = new HashMap<>();
    private final Set<String> harmedPaths = new TreeSet<>();

    void add(String test, String path, ChangeKind kind) {
        add(changers, kind, test);
        add(changersByPath, path, test);
        if (kind.mayHarm()) {
            harmedPaths.add(path);
        }
    }

    void add(String test, RootUse use) {
        add(users, use, test);
    }

    private static <K> void add(Map<K, Set<String>> tests, K key, String test) {
        tests.putIfAbsent(key, new TreeSet<>());
        requireNonNull(tests.get(key)).add(test);
    }

    /** In the order of their declaration. */
    Set<ChangeKind> kinds() {
        return changers.keySet();
    }

    Set<String> changers(ChangeKind kind) {
        return changers.getOrDefault(kind, Set.of());
    }

    /** Of the paths with a change that may harm, the one that the fewest tests change in any way. Empty if there is none. */
    Set<String> changersOfTheRarestPath() {
        Set<String> fewest = Set.of();
        for (String path : harmedPaths) {
            Set<String> tests = requireNonNull(changersByPath.get(path));
            fewest = fewest.isEmpty() || tests.size() < fewest.size() ? tests : fewest;
        }
        return fewest;
    }

    Set<String> users(RootUse use) {
        return users.getOrDefault(use, Set.of());
    }

    /** The tests that would see what one of the polluters leaves: first those that failed, then those that only read. */
    List<String> exposedTo(Set<String> polluters) {
        Set<String> failed = new LinkedHashSet<>();
        Set<String> onlyReading = new LinkedHashSet<>();
        Set<String> changing = new LinkedHashSet<>();
        for (String reader : users(RootUse.READS)) {
            if (isExposed(reader, polluters)) {
                (users(RootUse.FAILED_AFTER_READING).contains(reader)
                                ? failed
                                : polluters.contains(reader) ? changing : onlyReading)
                        .add(reader);
            }
        }
        List<String> exposed = new ArrayList<>(failed);
        exposed.addAll(onlyReading);
        exposed.addAll(changing);
        return exposed;
    }

    /** Whether the tear-down of the polluter's class puts the root back. */
    boolean isUndone(String polluter) {
        return users(RootUse.RESTORES).contains(TestNames.classOf(polluter))
                || users(RootUse.RESTORES).contains(TestNames.topLevelClassOf(polluter));
    }

    /** A class whose set-up sets the root shields its tests from other classes, but not from each other. */
    private boolean isExposed(String reader, Set<String> polluters) {
        String ownClass = TestNames.topLevelClassOf(reader);
        boolean shielded = users(RootUse.SETS).contains(TestNames.classOf(reader))
                || users(RootUse.SETS).contains(ownClass);
        for (String polluter : polluters) {
            boolean betweenTests = polluter.indexOf('#') >= 0 && reader.indexOf('#') >= 0;
            if (TestNames.topLevelClassOf(polluter).equals(ownClass)
                    ? betweenTests && !polluter.equals(reader)
                    : !shielded && !isUndone(polluter)) {
                return true;
            }
        }
        return false;
    }
}
