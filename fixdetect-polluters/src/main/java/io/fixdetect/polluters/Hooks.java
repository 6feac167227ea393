package io.fixdetect.polluters;

import io.fixdetect.polluters.names.TestNames;
import java.lang.instrument.Instrumentation;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** Where events come in, from any thread. Nothing that goes wrong here reaches a test: the agent says so and stops. */
public final class Hooks {
    /** What a runner tells. */
    enum Event {
        CLASS_STARTED,
        CLASS_FINISHED,
        TEST_STARTED,
        ASSERTION_FAILED,
        TEST_FINISHED
    }

    /** What JUnit 4 calls the suite of all that it was given. */
    private static final String NO_CLASS = "null";

    private static final ReentrantLock LOCK = new ReentrantLock();

    /** The static fields that a method which is still running has stored an object in. */
    private static final Set<String> STORED = ConcurrentHashMap.newKeySet();

    private static @Nullable Instrumentation jvm;
    private static @Nullable ClassWatcher classes;
    private static volatile @Nullable PolluterDetector detector;

    private Hooks() {}

    /** False if the agent is given twice. */
    static boolean install(Instrumentation instrumentation, ClassWatcher watcher) {
        if (classes != null) {
            return false;
        }
        jvm = instrumentation;
        classes = watcher;
        return true;
    }

    public static void junitClassStarted(String name) {
        if (!name.equals(NO_CLASS)) {
            tell(Event.CLASS_STARTED, name);
        }
    }

    public static void junitClassFinished(String name) {
        if (!name.equals(NO_CLASS)) {
            tell(Event.CLASS_FINISHED, name);
        }
    }

    public static void junitTestStarted(String displayName) {
        tell(Event.TEST_STARTED, TestNames.ofJUnit4(displayName));
    }

    public static void junitTestFinished(String displayName) {
        tell(Event.TEST_FINISHED, TestNames.ofJUnit4(displayName));
    }

    /** Other exceptions mostly come from the machine, such as a port that is taken, and say nothing of shared state. */
    public static void testFailed(@Nullable Throwable failure) {
        if (failure instanceof AssertionError) {
            tell(Event.ASSERTION_FAILED, "");
        }
    }

    public static void initialised(String className) {
        AccessLog.forgetFieldsOf(className);
        tellOfFirstUse(className, true);
    }

    public static void stored(String field) {
        STORED.add(field);
    }

    public static void returns(String field) {
        if (!STORED.isEmpty() && STORED.remove(field)) {
            tellOfFirstUse(field, false);
        }
    }

    /** It never waits: this thread may hold a lock, such as a class's for its initialisation, which the other one needs. */
    private static void tellOfFirstUse(String name, boolean isClass) {
        PolluterDetector current = detector;
        if (current == null || LOCK.isHeldByCurrentThread() || !LOCK.tryLock()) {
            return;
        }
        try {
            if (isClass) {
                current.initialised(name);
            } else {
                current.filled(name);
            }
        } catch (ReflectiveOperationException | RuntimeException | LinkageError | VirtualMachineError e) {
            stop(e);
        } finally {
            LOCK.unlock();
        }
    }

    static void tell(Event event, String name) {
        LOCK.lock();
        try {
            if (detector == null && jvm != null && classes != null) {
                detector = new PolluterDetector(jvm, classes, AgentSettings.read());
            }
            if (detector != null) {
                detector.on(event, name);
            }
        } catch (ReflectiveOperationException | RuntimeException | LinkageError | VirtualMachineError e) {
            stop(e);
        } finally {
            LOCK.unlock();
        }
    }

    /** A test that hangs must not keep the JVM from ending, so this does not wait. */
    static void printFindings() {
        PolluterDetector current = detector;
        if (current != null && LOCK.tryLock()) {
            try {
                current.printFindings();
            } finally {
                LOCK.unlock();
            }
        }
    }

    private static void stop(Throwable cause) {
        PolluterDetector stopped = detector;
        detector = null;
        jvm = null;
        String why = "the search for polluters has stopped, and the tests go on: " + cause;
        if (stopped == null) {
            StandardError.print(why);
        } else {
            stopped.stop(why);
        }
    }
}
