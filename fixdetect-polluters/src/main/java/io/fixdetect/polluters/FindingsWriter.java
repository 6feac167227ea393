package io.fixdetect.polluters;

import static java.util.Objects.requireNonNull;

import io.fixdetect.polluters.filter.BlindSpots;
import io.fixdetect.polluters.heap.StateDiff;
import io.fixdetect.polluters.names.TestNames;
import io.fixdetect.polluters.rank.RootUse;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What each test has left behind, saved as one file for each test class. Not thread-safe. */
final class FindingsWriter {
    /** Beyond this, a test's change is kept only if it is at a root, or the first under one, or the first there that may harm. */
    private static final int MOST_PER_TEST = 30;

    private final Path folder;
    private final BlindSpots unseen;
    private final Map<String, ClassReport> reports = new LinkedHashMap<>();
    private final Set<ClassReport> unsaved = new LinkedHashSet<>();

    private final LeftChanges earlier = new LeftChanges();

    /** The roots that any test or class has left changed so far. */
    private final Set<String> changedRoots = new HashSet<>();

    private boolean cannotSave;

    FindingsWriter(Path folder, BlindSpots unseen) {
        this.folder = folder;
        this.unseen = unseen;
    }

    /** A test that only puts back what an earlier one changed is a cleaner. Returns whether it has left what may harm. */
    boolean addTest(String test, List<StateDiff> changes, RootAccesses accesses, boolean assertionFailed) {
        ClassReport report = reportOf(test);
        report.tests.add(test);
        Set<String> read = accesses.readFirst();
        Set<String> cleared = ChangesByRoot.rootsClearedBy(changes);
        read.removeAll(cleared);
        report.addUses(test, RootUse.READS, read);
        report.addUses(test, RootUse.SETS, accesses.setAndThenRead());
        report.addUses(test, RootUse.SETS, cleared);
        if (assertionFailed) {
            read.retainAll(changedRoots);
            report.addUses(test, RootUse.FAILED_AFTER_READING, read);
        }
        List<StateDiff> left = earlier.repeatedBy(accesses, changes);
        for (StateDiff change : changes) {
            // An earlier invocation of the same test may have changed the same place.
            StateDiff own = report.takeBack(test, change);
            if (earlier.add(change)) {
                left.add(own == null ? change : own.followedBy(change));
            } else if (own == null) {
                add(report.cleaners, test, List.of(change));
            }
        }
        return addPolluter(test, left);
    }

    void addClass(String name, List<StateDiff> changes) {
        addPolluter(name, changes);
    }

    private boolean addPolluter(String test, List<StateDiff> changes) {
        add(reportOf(test).polluters, test, changes);
        boolean harms = false;
        for (StateDiff change : changes) {
            changedRoots.add(change.root());
            harms |= change.kind().mayHarm();
        }
        return harms;
    }

    void addSetUp(String name, RootAccesses accesses) {
        reportOf(name).addUses(name, RootUse.READS, accesses.readFirst());
        reportOf(name).addUses(name, RootUse.SETS, accesses.setFirst());
    }

    void addTearDown(String name, Set<String> restored) {
        reportOf(name).addUses(name, RootUse.RESTORES, restored);
    }

    /** Takes the class of a test, or a superclass of it. */
    void addTestClass(String test, String className) {
        reportOf(test).classes.add(className);
    }

    void addFixtureChanges(List<StateDiff> changes) {
        earlier.forgetWhatWasAt(changes);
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

    private static void add(Map<String, Map<String, StateDiff>> byTest, String test, List<StateDiff> changes) {
        for (StateDiff change : changes) {
            byTest.putIfAbsent(test, new LinkedHashMap<>());
            Map<String, StateDiff> byPath = requireNonNull(byTest.get(test));
            StateDiff known = byPath.get(change.path());
            if (known == null
                    ? byPath.size() < MOST_PER_TEST
                            || change.path().equals(change.root())
                            || isNews(change, byPath.values())
                    : isNews(change, List.of(known))) {
                byPath.put(change.path(), change);
            }
        }
    }

    private static boolean isNews(StateDiff change, Collection<StateDiff> known) {
        for (StateDiff other : known) {
            if (other.root().equals(change.root())
                    && (other.kind().mayHarm() || !change.kind().mayHarm())) {
                return false;
            }
        }
        return true;
    }

    void print() {
        if (!changedRoots.isEmpty()) {
            new BuildLogSummary(reports.values()).print(folder);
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
