package io.fixdetect.polluters;

import io.fixdetect.polluters.code.CodeIndex;
import io.fixdetect.polluters.code.ProjectClasses;
import io.fixdetect.polluters.code.Requests;
import io.fixdetect.polluters.heap.StateDiff;
import io.fixdetect.polluters.names.TestNames;
import java.lang.instrument.Instrumentation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides whose doing a change is. A test answers for all since the test before it in its class, which takes in the making
 * of its instance. A class answers for what its set-up and tear-down changed, if that is still changed at its end. Not
 * thread-safe.
 */
final class PolluterDetector {
    private static final String PARALLEL =
            "tests run in parallel, so no change can be tied to one of them, and the search for"
                    + " polluters has stopped; run them one at a time in each JVM (several JVMs are fine)";

    /** A class that is running. */
    private record RunningClass(
            String name, Thread thread, SharedState.CapturedState start, List<StateDiff> byFixtures) {}

    private final SharedState state;
    private final FindingsWriter findings;
    private final List<RunningClass> runningClasses = new ArrayList<>();
    private final List<Class<?>> initialisedWithin = new ArrayList<>();
    private final List<String> filledWithin = new ArrayList<>();
    private final Set<String> testClasses = new HashSet<>();
    private final Set<String> filledLately = new HashSet<>();
    private final Set<String> givenProperties = System.getProperties().stringPropertyNames();
    private final ProjectClasses project;
    private final CodeIndex code;

    /** The class of the latest event. */
    private String testClass = "";

    private RootAccesses accesses = new RootAccesses(Map.of(), false);
    private boolean assertionFailed;
    private SharedState.CapturedState latest;
    private @Nullable Thread testThread;
    private String test = "";
    private String lastName = "";
    private int nestedTests;
    private boolean followsATest;
    private boolean stopped;

    PolluterDetector(Instrumentation jvm, ClassWatcher classes, AgentSettings settings)
            throws ReflectiveOperationException {
        state = new SharedState(jvm, classes, settings);
        project = classes.project();
        code = new CodeIndex(project);

        findings = new FindingsWriter(settings.reports(), state.unseen());
        if (!settings.eager().isEmpty()) {
            EagerLoading.initialise(settings.eager(), state.unseen());
        }
        latest = state.now();
    }

    void on(Hooks.Event event, String name) {
        if (stopped) {
            return;
        }
        if (event == Hooks.Event.ASSERTION_FAILED) {
            assertionFailed = true;
            return;
        }
        lastName = name;
        if (isParallel(event, name)) {
            stop(PARALLEL);
        } else if (testThread != null) {
            duringTest(event);
        } else if (event == Hooks.Event.TEST_STARTED) {
            startTest(name);
        } else if (event == Hooks.Event.CLASS_STARTED) {
            state.addLoaders(Thread.currentThread().getContextClassLoader());
            passFixtures(true);
            enterClassOf(name);
            runningClasses.add(new RunningClass(name, Thread.currentThread(), latest, new ArrayList<>()));
        } else if (event == Hooks.Event.CLASS_FINISHED && !runningClasses.isEmpty()) {
            finishClass();
        }
    }

    private boolean isParallel(Hooks.Event event, String name) {
        if (testThread != null) {
            return testThread != Thread.currentThread() && event != Hooks.Event.TEST_FINISHED;
        }
        // A time limit for a class runs its nested classes and its sets of parameters on another thread.
        return event == Hooks.Event.CLASS_STARTED
                && !runningClasses.isEmpty()
                && innermost().thread != Thread.currentThread()
                && !TestNames.topLevelClassOf(name).equals(TestNames.topLevelClassOf(innermost().name));
    }

    private RunningClass innermost() {
        return runningClasses.get(runningClasses.size() - 1);
    }

    private void enterClassOf(String name) {
        String className = TestNames.classOf(name);
        if (testClass.equals(className)) {
            return;
        }
        project.addTestClass(className);
        testClass = className;
        try {
            // Another loader might be the user's code, so its classes stay unknown.
            Class<?> type = Class.forName(className, false, Hooks.class.getClassLoader());
            for (; type != null && type.getClassLoader() != null; type = type.getSuperclass()) {

                testClasses.add(type.getName());
                findings.addTestClass(name, type.getName());
            }
        } catch (ClassNotFoundException | LinkageError noClass) {
            // A runner may name its tests as it likes.
        }
    }

    private void startTest(String name) {
        if (!followsATest || runningClasses.isEmpty()) {
            passFixtures(true);
        }
        enterClassOf(name);
        assertionFailed = false;
        test = name;
        testThread = Thread.currentThread();
    }

    /** A test may run others, and a runner may pass each event on to another. All that is part of the one test. */
    private void duringTest(Hooks.Event event) {
        if (event == Hooks.Event.TEST_STARTED) {
            nestedTests++;
        } else if (event == Hooks.Event.TEST_FINISHED && nestedTests > 0) {
            nestedTests--;
        } else if (event == Hooks.Event.TEST_FINISHED) {
            testThread = null;
            followsATest = true;
            boolean harms = findings.addTest(test, advance(test), accesses, assertionFailed);
            // A later test may end the JVM.
            if (runningClasses.isEmpty() || harms) {
                findings.save();
            }
        }
    }

    private List<StateDiff> advance(String author) {
        SharedState.CapturedState before = latest;
        initialisedWithin.clear();
        filledWithin.clear();
        filledLately.clear();
        latest = state.now();
        accesses = state.accesses();
        Requests requests = new Requests(code, author);
        return new KindsByAccess(accesses, requests, givenProperties).correct(state.between(before, latest, requests));
    }

    /** Returns what has changed since the last event. */
    private List<StateDiff> passFixtures(boolean isSetUp) {
        List<StateDiff> changes = advance(runningClasses.isEmpty() ? testClass : innermost().name);
        followsATest = false;
        findings.addFixtureChanges(changes);
        if (!runningClasses.isEmpty()) {
            innermost().byFixtures.addAll(changes);
            if (isSetUp) {
                findings.addSetUp(innermost().name, accesses);
            }
        }
        return changes;
    }

    private void finishClass() {
        Set<String> restored = ChangesByRoot.rootsOf(passFixtures(false));
        RunningClass running = runningClasses.remove(runningClasses.size() - 1);
        List<StateDiff> left = new ArrayList<>();
        if (!running.byFixtures.isEmpty()) {
            String own = TestNames.topLevelClassOf(running.name);
            List<StateDiff> sinceItsStart = state.between(running.start, latest, new Requests(code, running.name));
            restored.removeAll(ChangesByRoot.rootsOf(sinceItsStart));
            findings.addTearDown(running.name, restored);
            for (StateDiff change : ChangesByRoot.at(running.byFixtures, sinceItsStart)) {
                // Its own fields are its fixture, which no other class sees.
                if (change.reset() != StateDiff.Reset.EMPTIED
                        && !change.root().startsWith(own + ".")
                        && !change.root().startsWith(own + "$")) {
                    left.add(change);
                }
            }
        }
        findings.addClass(running.name, left);
        if (runningClasses.isEmpty()
                || !TestNames.topLevelClassOf(innermost().name).equals(TestNames.topLevelClassOf(running.name))) {
            findings.save();
        }
    }

    /** One initialiser may set off another and then register with it, so all are captured as the outermost one ends. */
    void initialised(String className) throws ClassNotFoundException {
        if (stopped) {
            return;
        }
        initialisedWithin.add(Class.forName(className, false, Hooks.class.getClassLoader()));
        if (runningInitialisers() <= 1) {
            addFirstUses();
        }
    }

    /** A lazy getter that an initialiser calls is part of that. Only the first store since the last event counts. */
    void filled(String field) {
        if (!stopped && filledLately.add(field)) {
            filledWithin.add(field);
            if (runningInitialisers() == 0) {
                addFirstUses();
            }
        }
    }

    /** Apart from those of test classes, which are their set-up. */
    private int runningInitialisers() {
        int initialisers = 0;
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            initialisers +=
                    frame.getMethodName().equals("<clinit>") && !testClasses.contains(frame.getClassName()) ? 1 : 0;
        }
        return initialisers;
    }

    private void addFirstUses() {
        List<SharedState.CapturedState> open = new ArrayList<>(List.of(latest));
        for (RunningClass running : runningClasses) {
            open.add(running.start);
        }
        state.addFresh(initialisedWithin, filledWithin, open);
        initialisedWithin.clear();
        filledWithin.clear();
    }

    void printFindings() {
        findings.print();
    }

    void stop(String why) {
        stopped = true;
        runningClasses.clear();
        StandardError.print(why);
        findings.stop(lastName, why);
    }
}
