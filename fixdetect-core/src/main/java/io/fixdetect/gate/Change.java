package io.fixdetect.gate;

import static io.fixdetect.parameters.GateParameters.MOST_CHANGED_TESTS;

import io.fixdetect.gate.odds.BreakRates;
import io.fixdetect.history.ChangedPath;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.issue.MentionedCode;
import io.fixdetect.issue.Occurrence;
import io.fixdetect.model.Evidence.TestChange;
import io.fixdetect.model.Suspect.Overlap;
import io.fixdetect.model.TestId;
import io.fixdetect.symptom.TestMethods;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.roaringbitmap.RoaringBitmap;

/** What a build has changed, and what that has to do with each of its tests. */
final class Change {
    private final ChangedSinceFullRun files;
    private final boolean sameCode;
    private final TestCatalog catalog;
    private final IntPredicate isNewTest;
    private final TestRemovals testFiles;
    private final boolean mayAddTests;
    private final Map<String, List<ChangedPath>> byStem = new HashMap<>();
    private final Set<String> folders = new HashSet<>();
    private final Set<String> words = new HashSet<>();
    private boolean changesCode;

    /**
     * Indexes the files, since a storm asks about thousands of tests.
     *
     * @param sameCode whether the code is known to have been built before
     * @param isNewTest whether the test of some number has not run for other changes
     */
    Change(ChangedSinceFullRun files, boolean sameCode, TestCatalog catalog, IntPredicate isNewTest) {
        this.files = files;
        this.sameCode = sameCode;
        this.catalog = catalog;
        this.isNewTest = isNewTest;
        testFiles = new TestRemovals(catalog, files);
        mayAddTests = !sameCode && (!isKnown() || testFiles.changesTestCode());
        for (ChangedPath path : files.paths().stream().map(ChangedPath::of).toList()) {
            byStem.computeIfAbsent(path.stem(), unused -> new ArrayList<>()).add(path);
            if (!path.isDocument()) {
                changesCode = true;
                folders.add(path.folder());
                words.addAll(path.words());
            }
        }
    }

    /** Other code with no changed file is a change that was not listed. */
    private boolean isKnown() {
        return sameCode || (files.listsAll() && !files.paths().isEmpty());
    }

    boolean mayChangeCode() {
        return !sameCode && (changesCode || !isKnown());
    }

    BreakRates.Contact contactWith(Occurrence failure, boolean renamed) {
        Overlap overlap = byStem.isEmpty() ? Overlap.DOCS : overlapWith(new MentionedCode(failure));
        boolean tells = isKnown() || overlap.compareTo(Overlap.TRACE) >= 0;
        return new BreakRates.Contact(
                tells ? Optional.of(overlap) : Optional.empty(),
                renamed ? TestChange.EDITED : changeOf(failure.where().test()));
    }

    boolean mayRename(TestId old, TestId test) {
        return old.name().equals(test.name()) && testFiles.changesFileOf(old) && changeOf(test) == TestChange.ADDED;
    }

    private Overlap overlapWith(MentionedCode code) {
        Overlap overlap = !changesCode ? Overlap.DOCS : code.isNear(folders, words) ? Overlap.NEARBY : Overlap.NONE;
        for (String stem : code.stems()) {
            for (ChangedPath path : byStem.getOrDefault(stem, List.of())) {
                overlap = files.methodsIn(path.path()).stream()
                        .map(method -> code.overlapWith(path, method))
                        .reduce(MentionedCode.greater(overlap, code.overlapWith(path)), MentionedCode::greater);
            }
        }
        return overlap;
    }

    /** A set-up is listed only when it fails, so it is no new test for that. */
    private TestChange changeOf(TestId test) {
        boolean edited = testFiles.changesFileOf(test);
        if ((edited || mayAddTests)
                && !test.isNamedAsSetUp()
                && isNewTest.test(catalog.number(test))
                && !hasOldTests(test)) {
            return TestChange.ADDED;
        }
        return edited ? TestChange.EDITED : TestChange.NONE;
    }

    private boolean hasOldTests(TestId test) {
        return test.isWholeClass()
                && !catalog.witnesses(catalog.number(test)).stream().allMatch(isNewTest);
    }

    /** The tests that it adds or edits among those that passed, the added ones first. */
    List<TestId> changedAmong(RoaringBitmap passed) {
        if (!mayAddTests && !changesCode) {
            return List.of();
        }
        List<TestId> changed = passed.stream()
                .mapToObj(catalog::test)
                .filter(test -> changeOf(test) != TestChange.NONE)
                .toList();
        Set<String> testMethods = changed.stream().map(Change::methodOf).collect(Collectors.toSet());
        return changed.stream()
                .filter(test -> changeOf(test) == TestChange.ADDED || mayBeEdited(test, testMethods))
                .sorted(Comparator.comparing(this::changeOf).reversed())
                .limit(MOST_CHANGED_TESTS)
                .toList();
    }

    /** A change to nothing but other test methods leaves it as it was. A set-up or helper may concern any test. */
    private boolean mayBeEdited(TestId test, Set<String> testMethods) {
        return testFiles.changedFilesOf(test).stream()
                .map(files::methodsIn)
                .anyMatch(methods ->
                        methods.isEmpty() || methods.contains(methodOf(test)) || !testMethods.containsAll(methods));
    }

    private static String methodOf(TestId test) {
        return TestMethods.of(test).name();
    }
}
