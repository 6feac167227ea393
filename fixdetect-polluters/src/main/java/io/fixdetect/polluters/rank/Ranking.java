package io.fixdetect.polluters.rank;

import static java.util.Objects.requireNonNull;

import io.fixdetect.polluters.names.RootNames;
import io.fixdetect.polluters.names.TestNames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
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
 * have run earlier or in another JVM: a suite that passes today has its victims before their polluters. A change is shown
 * only if a test asked for it, or if its readers give evidence of harm. Not thread-safe.
 */
public final class Ranking {
    /** With fewer tests, "nearly every test" is no evidence that they tolerate each other's changes. */
    private static final int MANY_TESTS = 15;

    private static final int TESTS_OF_A_HABIT = 3;
    private static final double NEARLY_ALL = 0.8;
    private static final int CHANGERS_FOR_EACH_EXCEPTION = 30;

    /** A test that fails for any reason has read all that is widely read, so this share of a root's readers must fail. */
    private static final double TELLING_FAILURES = 0.25;

    private final Map<String, RootHistory> roots = new TreeMap<>();
    private final Set<String> testClasses = new HashSet<>();
    private final Set<String> tests = new HashSet<>();

    public void addTest(String test) {
        tests.add(test);
    }

    /** Takes a class that has tests, or a superclass of one. Its static fields are fixtures. */
    public void addTestClass(String name) {
        testClasses.add(TestNames.topLevelClassOf(name));
    }

    public void addChange(String test, String root, String path, ChangeKind kind) {
        historyOf(root).add(test, path, kind);
    }

    public void addUse(String test, String root, RootUse use) {
        historyOf(root).add(test, use);
    }

    private RootHistory historyOf(String root) {
        roots.putIfAbsent(root, new RootHistory());
        return requireNonNull(roots.get(root));
    }

    /** The best first. A root that is shown has a second, folded finding if some other tests change it only in harmless ways. */
    public List<RootFinding> findings() {
        List<RootFinding> findings = new ArrayList<>();
        for (Map.Entry<String, RootHistory> root : roots.entrySet()) {
            addFindings(root.getKey(), root.getValue(), findings);
        }
        List<RootFinding> joined = RootGroups.join(findings);
        joined.sort(new BestFirst());
        return joined;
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
        Evidence harmless =
                switch (commonest) {
                    case SERVER -> Evidence.SERVER;
                    case LIBRARY -> Evidence.LIBRARY;
                    default -> Evidence.SIDE_EFFECT;
                };
        if (!polluters.isEmpty()) {
            List<String> readers = history.exposedTo(polluters);
            Evidence evidence = evidence(root, history, polluters, readers);
            if (evidence.isFolded()) {
                evidence = others.size() > polluters.size() ? harmless : evidence;
                polluters.addAll(others);
                others.clear();
            }
            findings.add(new RootFinding(root, evidence, List.copyOf(polluters), readers));
        }
        if (!others.isEmpty()) {
            findings.add(new RootFinding(root, harmless, List.copyOf(others), history.exposedTo(others)));
        }
    }

    /** What no test asked for needs other evidence, which only its readers can give. */
    private static boolean isHarmAfterAll(String root, ChangeKind kind, RootHistory history) {
        if (kind == ChangeKind.SERVER || (kind == ChangeKind.LIBRARY && !RootNames.isAProperty(root))) {
            return false;
        }
        List<String> readers = history.exposedTo(history.changers(kind));
        return kind == ChangeKind.SIDE_EFFECT ? makesReadersFail(history, readers) : !readers.isEmpty();
    }

    private Evidence evidence(String root, RootHistory history, Set<String> polluters, List<String> readers) {
        boolean mayFold = !history.kinds().contains(ChangeKind.INCLUDED);
        if (makesReadersFail(history, readers)) {
            return Evidence.READER_FAILED;
        } else if (mayFold
                && (isChangedByMost(polluters, readers)
                        || isChangedByMost(history.changersOfTheRarestPath(), readers))) {
            return Evidence.CHANGED_BY_MOST;
        } else if (mayFold
                && !readers.isEmpty()
                && isInATestClass(root)
                && areClasses(polluters)
                && areClasses(readers)) {
            // Each subclass runs the same set-up on the field that it inherits.
            return Evidence.FIXTURE;
        } else if (!readers.isEmpty()) {
            return Evidence.READ;
        } else if (mayFold && areSetForOwnUse(history, polluters)) {
            return Evidence.FIXTURE;
        } else if (history.kinds().contains(ChangeKind.SETTING)) {
            return Evidence.SETTING;
        } else if (history.kinds().contains(ChangeKind.FILE)) {
            return Evidence.FILE;
        }
        boolean isFixture = (history.kinds().contains(ChangeKind.TEST_CODE)
                        && !history.kinds().contains(ChangeKind.PROJECT))
                || (isInATestClass(root) && history.users(RootUse.SETS).containsAll(polluters));
        return mayFold && (isFixture || areAllUndone(history, polluters)) ? Evidence.FIXTURE : Evidence.NOT_READ;
    }

    /** Tests that all change a root and pass tolerate each other. If more than a few only read it, nearly the whole suite must change it. */
    private boolean isChangedByMost(Set<String> polluters, List<String> readers) {
        Set<String> onlyReading = new HashSet<>(readers);
        onlyReading.removeAll(polluters);
        boolean allReadersChangeIt =
                !readers.isEmpty() && onlyReading.size() <= polluters.size() / CHANGERS_FOR_EACH_EXCEPTION;
        return polluters.size() >= MANY_TESTS && (allReadersChangeIt || polluters.size() >= NEARLY_ALL * tests.size());
    }

    private static boolean makesReadersFail(RootHistory history, List<String> readers) {
        Set<String> failed = new HashSet<>(history.users(RootUse.FAILED_AFTER_READING));
        failed.retainAll(new HashSet<>(readers));
        return !failed.isEmpty() && failed.size() >= TELLING_FAILURES * readers.size();
    }

    /** Each test sets the root for its own use, and either its class puts it back or that is the habit of the suite. */
    private static boolean areSetForOwnUse(RootHistory history, Set<String> polluters) {
        Set<String> setters = history.users(RootUse.SETS);
        for (String polluter : polluters) {
            if (!setters.contains(polluter) || (setters.size() < TESTS_OF_A_HABIT && !history.isUndone(polluter))) {
                return false;
            }
        }
        return true;
    }

    private static boolean areAllUndone(RootHistory history, Set<String> polluters) {
        for (String polluter : polluters) {
            if (!history.isUndone(polluter)) {
                return false;
            }
        }
        return true;
    }

    private static boolean areClasses(Collection<String> tests) {
        for (String test : tests) {
            if (test.indexOf('#') >= 0) {
                return false;
            }
        }
        return true;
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
            int byCounts = one.evidence().isFolded()
                    ? Integer.compare(other.tests().size(), one.tests().size())
                    : Double.compare(readersPerPolluter(other), readersPerPolluter(one));
            return byCounts != 0 ? byCounts : one.root().compareTo(other.root());
        }

        private static double readersPerPolluter(RootFinding finding) {
            return (double) finding.readers().size() / finding.tests().size();
        }
    }
}
