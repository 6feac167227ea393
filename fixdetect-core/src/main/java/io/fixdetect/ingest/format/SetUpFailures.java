package io.fixdetect.ingest.format;

import io.fixdetect.model.Attempt;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The cases that are no tests, but stand for a set-up or tear-down that failed. */
final class SetUpFailures {
    /** Python's unittest names the class or module in brackets. */
    private static final Pattern UNITTEST = Pattern.compile("((?:setUp|tearDown)(?:Class|Module)) \\(([\\w.]++)\\)");

    /** The reporters of Mocha and Jest give these in place of a class. */
    private static final Pattern HOOK_AS_CLASS =
            Pattern.compile("\"(?:before|after) (?:all|each)\" hook|Test execution failure: could be caused by");

    /** Entries that are listed where they ran. Go lists its own first, even for a failure after the tests. */
    private static final Set<String> LISTED_IN_ORDER =
            Set.of("", "initializationError", "classMethod", "setUpClass", "setUpModule");

    /** Gradle has one name for a class that cannot start and for a method whose arguments cannot be made. */
    private static final Pattern OF_ONE_METHOD =
            Pattern.compile("jupiter\\.params\\.|TestTemplateTest|TestFactoryTest");

    private static final String BLOCK = " > ";

    private SetUpFailures() {}

    /** A suite without such a case is left as it is by {@link #name} and {@link #markRetried}. */
    static boolean mayBeOne(TestRun run, JUnitDialect producer) {
        return run.result() == Result.FAILED
                && (producer == JUnitDialect.TITLES
                        || asUnittest(run.test()).matches()
                        || HOOK_AS_CLASS.matcher(run.test().className()).find()
                        || mayHaveBeenRetried(run));
    }

    private static Matcher asUnittest(TestId test) {
        return UNITTEST.matcher(test.name().isEmpty() ? test.value() : test.name());
    }

    /** Gives each entry an id that tells which tests it {@link TestId#guards guards}. */
    static List<TestRun> name(List<TestRun> cases, TestId suite, JUnitDialect producer) {
        NavigableSet<String> ids = new TreeSet<>();
        return ChangedRuns.of(cases, run -> {
            if (run.result() != Result.FAILED) {
                return run;
            }
            TestId test = run.test();
            Matcher unittest = asUnittest(test);
            if (unittest.matches()) {
                return run.withTest(TestId.of(unittest.group(2), unittest.group(1)));
            }
            if (HOOK_AS_CLASS.matcher(test.className()).find()) {
                return run.withTest(suite);
            }
            if (producer != JUnitDialect.TITLES) {
                return run;
            }
            // Vitest lists the failure of a block's hook under the block's title.
            if (ids.isEmpty()) {
                cases.forEach(other -> ids.add(other.test().value()));
            }
            String next = ids.ceiling(test.value() + BLOCK);
            return next != null && next.startsWith(test.value() + BLOCK)
                    ? run.withTest(new TestId(test.value() + BLOCK + TestId.FAILED_SET_UP))
                    : run;
        });
    }

    /**
     * A set-up passed on a retry if no test of its class ran before it and some did after it. A failure that is listed
     * after the tests is that of a tear-down, and stands.
     */
    static List<TestRun> markRetried(List<TestRun> cases) {
        Map<String, Integer> firstRan = new HashMap<>();
        Map<TestId, Integer> lastListed = new HashMap<>();
        for (int i = 0; i < cases.size(); i++) {
            TestRun run = cases.get(i);
            if (lastListed.containsKey(run.test()) || mayHaveBeenRetried(run)) {
                lastListed.put(run.test(), i);
            }
        }
        if (lastListed.isEmpty()) {
            return cases;
        }
        for (int i = 0; i < cases.size(); i++) {
            TestRun run = cases.get(i);
            if (run.result() != Result.SKIPPED && !run.test().isWholeClass()) {
                int position = i;
                scopesOf(run.test().className()).forEach(scope -> firstRan.putIfAbsent(scope, position));
            }
        }
        List<TestRun> marked = new ArrayList<>(cases);
        lastListed.forEach((entry, position) -> {
            if (firstRan.getOrDefault(entry.className(), -1) > position) {
                List<Attempt> attempts = new ArrayList<>(cases.get(position).attempts());
                attempts.add(Attempt.PASSED);
                marked.set(position, cases.get(position).withAttempts(attempts));
            }
        });
        return marked;
    }

    private static boolean mayHaveBeenRetried(TestRun run) {
        TestId test = run.test();
        return run.result() == Result.FAILED
                && (LISTED_IN_ORDER.contains(test.name())
                        || (test.name().equals(test.className()) && RepeatedNames.isJvmClass(test.className())))
                && run.failures().stream()
                        .noneMatch(failure ->
                                OF_ONE_METHOD.matcher(failure.trace()).find());
    }

    /** A class, and the classes, modules and packages around it. */
    private static List<String> scopesOf(String className) {
        List<String> scopes = new ArrayList<>(List.of(className));
        for (int i = 1; i < className.length(); i++) {
            if (className.charAt(i) == '.' || className.charAt(i) == '$') {
                scopes.add(className.substring(0, i));
            }
        }
        return scopes;
    }
}
