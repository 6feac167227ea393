package io.fixdetect.grouping;

import io.fixdetect.model.TestId;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A test's id, taken apart so that it can be found in a trace. */
final class TestName {
    private static final Pattern FIXTURE = Pattern.compile(
            "(?i)(?:set_?up|tear_?down|clean_?up|before|after)_?(?:each|all|class|method|module|test)?");

    /** Not a sentence such as "add() carries over", whose end is all that tells it from other tests. */
    private static final Pattern INVOCATION =
            Pattern.compile("(?s)([^\\s(\\[{]++)(?:[(\\[{].*[)\\]}]|\\([^()]*+\\) ?\\[\\d.*| with data set .*)");

    private static final Pattern SPOCK_ITERATION = Pattern.compile("#\\d++]$");

    private final String id;
    private final String className;
    private final String topLevelClass;
    private final String method;

    TestName(TestId test) {
        id = test.value();
        className = stripParameters(Text.normalised(test.className()));
        topLevelClass = Text.before(className, '$');
        method = stripParameters(Text.normalised(test.name()));
    }

    String id() {
        return id;
    }

    String className() {
        return className;
    }

    String method() {
        return method;
    }

    /** The same for all invocations of a parameterised method. */
    String withoutParameters() {
        return qualify(method);
    }

    String qualify(String function) {
        return className + '#' + function;
    }

    String shortName() {
        return shortName(method);
    }

    String shortName(String function) {
        String simpleClass = Text.afterLast(className, '.');
        if (simpleClass.isEmpty() || !Character.isUpperCase(simpleClass.charAt(0))) {
            return function.isEmpty() ? className : qualify(function);
        }
        return function.isEmpty() ? simpleClass : simpleClass + '.' + function;
    }

    boolean isClassOf(Frame frame) {
        return frame.topLevelOwner().equals(topLevelClass)
                || frame.simpleOwner().equals(topLevelClass);
    }

    /**
     * The function that the runner called, where that is not the one in the id: a fixture, which fails alike for all
     * tests of the class, or a method that is reported under a display name.
     */
    Optional<String> entryPoint(List<Frame> frames) {
        if (frames.stream()
                .anyMatch(
                        frame -> !frame.isAnonymous() && frame.simpleFunction().equals(method))) {
            return Optional.empty();
        }
        for (int i = frames.size() - 1; i >= 0; i--) {
            Frame frame = frames.get(i);
            boolean calledByRunner =
                    method.startsWith("[") || (i + 1 < frames.size() && isReflection(frames.get(i + 1)));
            if (isFixture(frame) || (calledByRunner && isClassOf(frame) && !frame.isAnonymous())) {
                return Optional.of(frame.simpleFunction());
            }
        }
        return Optional.empty();
    }

    private static boolean isFixture(Frame frame) {
        return !Libraries.contains(frame)
                && FIXTURE.matcher(frame.simpleFunction()).matches();
    }

    private static boolean isReflection(Frame frame) {
        return frame.owner().contains(".reflect.") && frame.function().startsWith("invoke");
    }

    private static String stripParameters(String name) {
        Matcher invocation = INVOCATION.matcher(name);
        if (invocation.matches()) {
            return invocation.group(1);
        }
        int data = name.indexOf(" [");
        return data > 0 && SPOCK_ITERATION.matcher(name).find() ? name.substring(0, data) : name;
    }
}
