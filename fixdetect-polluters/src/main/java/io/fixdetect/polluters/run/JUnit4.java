package io.fixdetect.polluters.run;

import io.fixdetect.polluters.names.TestNames;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import junit.framework.TestCase;
import org.jspecify.annotations.Nullable;
import org.junit.experimental.categories.Categories;
import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.Request;
import org.junit.runner.RunWith;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;
import org.junit.runners.Suite;

/** Runs JUnit 4 and 3 classes with the project's own JUnit. */
final class JUnit4 implements Framework {
    @Override
    public boolean run(Class<?> type, List<String> tests, Journal journal) {
        if (!hasTests(type)) {
            return false;
        }
        Request request = Request.aClass(type);
        if (!tests.isEmpty()) {
            Chosen chosen = new Chosen(tests);
            if (!chosen.shouldRun(request.getRunner().getDescription())) {
                return false;
            }
            request = request.filterWith(chosen).sortWith(Comparator.comparingInt(chosen::placeOf));
        }
        JUnitCore core = new JUnitCore();
        core.addListener(new Listener(journal));
        core.run(request);
        return true;
    }

    /** Not a suite, whose classes run by themselves, nor a class that its outer one runs. */
    private static boolean hasTests(Class<?> type) {
        RunWith runner = type.getAnnotation(RunWith.class);
        Class<?> outer = type.getEnclosingClass();
        if (Modifier.isAbstract(type.getModifiers())
                || !Modifier.isPublic(type.getModifiers())
                || (outer != null && outer.isAnnotationPresent(RunWith.class))) {
            return false;
        }
        if (runner != null) {
            return runner.value() != Suite.class && runner.value() != Categories.class;
        }
        for (Method method : type.getMethods()) {
            if (method.isAnnotationPresent(org.junit.Test.class)
                    || (TestCase.class.isAssignableFrom(type)
                            && method.getName().startsWith("test"))) {
                return true;
            }
        }
        return false;
    }

    private static String nameOf(Description test) {
        return TestNames.ofJUnit4(test.getDisplayName());
    }

    private static final class Chosen extends org.junit.runner.manipulation.Filter {
        private final List<String> tests;

        Chosen(List<String> tests) {
            this.tests = tests;
        }

        /** That of the first chosen test in it. */
        int placeOf(Description test) {
            int place = tests.contains(nameOf(test)) ? tests.indexOf(nameOf(test)) : Integer.MAX_VALUE;
            return test.getChildren().stream().mapToInt(this::placeOf).reduce(place, Math::min);
        }

        @Override
        public boolean shouldRun(Description test) {
            return placeOf(test) < Integer.MAX_VALUE;
        }

        @Override
        public String describe() {
            return tests.toString();
        }
    }

    private static final class Listener extends RunListener {
        private final Journal journal;
        private final Set<Description> told = new HashSet<>();

        Listener(Journal journal) {
            this.journal = journal;
        }

        @Override
        public void testFailure(Failure failure) {
            tell(failure.getDescription(), "fail", failure.getException());
        }

        @Override
        public void testAssumptionFailure(Failure failure) {
            tell(failure.getDescription(), "skip", null);
        }

        @Override
        public void testIgnored(Description test) {
            tell(test, "skip", null);
        }

        @Override
        public void testFinished(Description test) {
            tell(test, "pass", null);
            told.remove(test);
        }

        private void tell(Description test, String outcome, @Nullable Throwable problem) {
            if (told.add(test)) {
                journal.add(nameOf(test), outcome, problem);
            }
        }
    }
}
