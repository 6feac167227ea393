package io.fixdetect.polluters.rank;

import static java.util.Objects.requireNonNull;

import io.fixdetect.polluters.TestNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Turns the changes of single tests into one finding for each root.
 *
 * <p>A change harms only a test that sees it, so state that another test reads before it sets it comes first. The reader may
 * have run earlier or in another JVM: a suite that passes today has its victims before their polluters. A root is folded
 * only on evidence that it is harmless; that nothing was seen to read it merely puts it last. Not thread-safe.
 */
public final class Ranking {
    /** With fewer tests, "nearly every test" is no evidence that they tolerate each other's changes. */
    private static final int MANY_TESTS = 15;

    private static final double NEARLY_ALL = 0.8;

    /** So many tests that each set a field of the main code show that this is the project's way of using it. */
    private static final int SETTERS_OF_A_CONVENTION = 3;

    private final Map<String, RootHistory> roots = new TreeMap<>();
    private final Map<String, Set<String>> testsByClass = new HashMap<>();
    private final Set<String> testClasses = new HashSet<>();
    private final Set<String> tests = new HashSet<>();

    public void addTest(String test) {
        String name = TestNames.topLevelClassOf(test);
        testsByClass.putIfAbsent(name, new HashSet<>());
        requireNonNull(testsByClass.get(name)).add(test);
        tests.add(test);
    }

    /** Takes a class that has tests, or a superclass of one. Its static fields are fixtures. */
    public void addTestClass(String name) {
        testClasses.add(TestNames.topLevelClassOf(name));
    }

    public void addChange(String test, String root, ChangeKind kind) {
        historyOf(root).add(test, kind);
    }

    public void addUse(String test, String root, RootUse use) {
        historyOf(root).add(test, use);
    }

    private RootHistory historyOf(String root) {
        roots.putIfAbsent(root, new RootHistory());
        return requireNonNull(roots.get(root));
    }

    /** The best first. A root has a second, folded finding if some other tests change it only in harmless ways. */
    public List<RootFinding> findings() {
        List<RootFinding> findings = new ArrayList<>();
        for (Map.Entry<String, RootHistory> root : roots.entrySet()) {
            addFindings(root.getKey(), root.getValue(), findings);
        }
        findings.sort(new BestFirst());
        return findings;
    }

    private void addFindings(String root, RootHistory history, List<RootFinding> findings) {
        Set<String> polluters = new TreeSet<>();
        Set<String> others = new TreeSet<>();
        ChangeKind commonest = ChangeKind.LIBRARY;
        for (ChangeKind kind : history.kinds()) {
            if (kind.mayHarm() || isHarmAfterAll(root, kind, history)) {
                polluters.addAll(history.changers(kind));
            } else {
                others.addAll(history.changers(kind));
                commonest = history.changers(kind).size()
                                >= history.changers(commonest).size()
                        ? kind
                        : commonest;
            }
        }
        others.removeAll(polluters);
        if (!polluters.isEmpty()) {
            List<String> readers = history.exposedTo(polluters);
            findings.add(
                    new RootFinding(root, evidence(root, history, polluters, readers), List.copyOf(polluters), readers));
        }
        if (!others.isEmpty()) {
            findings.add(new RootFinding(
                    root, Evidence.valueOf(commonest.name()), List.copyOf(others), history.exposedTo(others)));
        }
    }

    /** A test can assert on an id, and the project can depend on a property that a library sets. */
    private static boolean isHarmAfterAll(String root, ChangeKind kind, RootHistory history) {
        return kind == ChangeKind.COUNTER
                ? !history.users(RootUse.FAILED_AFTER_READING).isEmpty()
                : root.startsWith("System.properties[")
                        && !history.exposedTo(history.changers(kind)).isEmpty();
    }

    private Evidence evidence(String root, RootHistory history, Set<String> polluters, List<String> readers) {
        boolean mayFold = !history.kinds().contains(ChangeKind.INCLUDED);
        if (!readers.isEmpty() && history.users(RootUse.FAILED_AFTER_READING).contains(readers.get(0))) {
            return Evidence.READER_FAILED;
        } else if (mayFold && isChangedByMost(polluters, readers)) {
            return Evidence.CHANGED_BY_MOST;
        } else if (!readers.isEmpty()) {
            return Evidence.READ;
        } else if (history.kinds().contains(ChangeKind.SETTING)) {
            return Evidence.SETTING;
        } else if (history.kinds().contains(ChangeKind.FILE)) {
            return Evidence.FILE;
        }
        int settersNeeded = isInATestClass(root) ? 1 : SETTERS_OF_A_CONVENTION;
        Set<String> setters = history.users(RootUse.SETS);
if (mayFold && setters.size() >= settersNeeded && setters.containsAll(polluters)) { return Evidence.SET_BEFORE_USE; }
// If not even its polluters were seen to use it, then readers would have been missed too.
boolean isWatched = !setters.isEmpty() || !history.users(RootUse.READS).isEmpty();
return mayFold && isWatched && history.kinds().contains(ChangeKind.TEST_CODE) ? Evidence.UNSHARED_FIXTURE : Evidence.NOT_READ;
}

/** Where some test only reads the root, the whole suite must change it, and not just the classes that use it. */
    private boolean isChangedByMost(Set<String> polluters, List<String> readers) {
        Set<String> classes = new HashSet<>();
        int neighbours = 0;
        for (String polluter : polluters) {
            String name = TestNames.topLevelClassOf(polluter);
            neighbours += classes.add(name)
                    ? testsByClass.getOrDefault(name, Set.of()).size()
                    : 0;
        }
        int among = polluters.containsAll(readers) ? neighbours : tests.size();
        return polluters.size() >= MANY_TESTS && polluters.size() >= NEARLY_ALL * among;
    }

    private boolean isInATestClass(String root) {
        return testClasses.contains(TestNames.topLevelClassOf(root.substring(0, Math.max(0, root.lastIndexOf('.')))));
    }

    /** Among equals, many readers and few polluters are the mark of a mistake. No lambda: linking one slows a short run. */
    private static final class BestFirst implements Comparator<RootFinding> {
        @Override
        public int compare(RootFinding one, RootFinding other) {
            if (one.evidence() != other.evidence()) {
                return one.evidence().compareTo(other.evidence());
            }
            return one.evidence().isFolded()
                    ? Integer.compare(other.tests().size(), one.tests().size())
                    : Double.compare(readersPerPolluter(other), readersPerPolluter(one));
        }

        private static double readersPerPolluter(RootFinding finding) {
            return (double) finding.readers().size() / finding.tests().size();
        }
    }
}
