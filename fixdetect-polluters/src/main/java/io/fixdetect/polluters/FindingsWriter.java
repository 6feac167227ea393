package io.fixdetect.polluters;

import static java.util.Objects.requireNonNull;

import io.fixdetect.polluters.filter.BlindSpots;
import io.fixdetect.polluters.heap.StateDiff;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What each test has left behind, saved as one file for each test class. Not thread-safe. */
final class FindingsWriter {
    private static final int MOST_PER_TEST = 30;

    private final Path folder;
    private final BlindSpots unseen;
    private final Map<String, ClassReport> reports = new HashMap<>();
    private final Set<ClassReport> unsaved = new LinkedHashSet<>();

    /** For each path that a test has changed, the hash of what was there before the first did. */
    private final Map<String, Integer> untouched = new HashMap<>();

    private boolean cannotSave;

    FindingsWriter(Path folder, BlindSpots unseen) {
        this.folder = folder;
        this.unseen = unseen;
    }

    /** A test that only puts back what an earlier one changed is a cleaner, not a polluter. */
    void addTest(String test, List<StateDiff> changes) {
        ClassReport report = reportOf(test);
        report.tests.add(test);
        List<StateDiff> left = new ArrayList<>();
        for (StateDiff change : changes) {
            Integer original = untouched.putIfAbsent(change.path(), change.hashBefore());
            if (original != null && original == change.hashAfter() && original != change.hashBefore()) {
                add(report.cleaners, test, List.of(change));
            } else {
                left.add(change);
            }
        }
        tell(test, add(report.polluters, test, left));
    }

    void addClass(String name, List<StateDiff> changes) {
        tell(name, add(reportOf(name).polluters, name, changes));
    }

    /** After a fixture has changed something, there is no telling what counts as untouched there. */
    void forgetWhatWasAt(List<StateDiff> changes) {
        for (StateDiff change : changes) {
            untouched.remove(change.path());
        }
    }

    private ClassReport reportOf(String test) {
        String name = TestNames.topLevelClassOf(test);
        ClassReport report = reports.get(name);
        if (report == null) {
            report = new ClassReport(name);
            reports.put(name, report);
        }
        unsaved.add(report);
        return report;
    }

    /** Returns those that are news. */
    private static List<StateDiff> add(
            Map<String, Map<String, StateDiff>> byTest, String test, List<StateDiff> changes) {
        List<StateDiff> news = new ArrayList<>();
        for (StateDiff change : changes) {
            byTest.putIfAbsent(test, new LinkedHashMap<>());
            Map<String, StateDiff> byPath = requireNonNull(byTest.get(test));
            if (byPath.size() < MOST_PER_TEST && byPath.putIfAbsent(change.path(), change) == null) {
                news.add(change);
            }
        }
        return news;
    }

    private static void tell(String test, List<StateDiff> changes) {
        if (!changes.isEmpty()) {
            StandardError.print(test + " leaves " + changes.get(0).path() + ": "
                    + changes.get(0).summary()
                    + (changes.size() > 1 ? " (and " + (changes.size() - 1) + " more)" : ""));
        }
    }

    void stop(String test, String why) {
        reportOf(test).stopped = why;
        save();
    }

    void save() {
        for (ClassReport report : unsaved) {
            try {
                report.writeTo(folder, unseen);
            } catch (IOException e) {
                if (!cannotSave) {
                    StandardError.print("cannot write to " + folder + ": " + e);
                }
                cannotSave = true;
            }
        }
        unsaved.clear();
    }
}
