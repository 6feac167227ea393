package io.fixdetect.symptom;

import io.fixdetect.model.TestId;
import io.fixdetect.symptom.text.GenericWords;
import io.fixdetect.symptom.text.Strings;
import io.fixdetect.symptom.trace.Frame;
import io.fixdetect.symptom.trace.JavaScriptFrames;
import io.fixdetect.symptom.trace.LibraryFrames;
import io.fixdetect.symptom.trace.Trace;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A test's id, taken apart so that it can be found in a trace. */
final class TestName {
    private static final Pattern FIXTURE = Pattern.compile(
            "(?i)(?:set_?up|tear_?down|clean_?up|before|after)_?(?:each|all|class|method|module|test)?");

    private static final Pattern MAY_BE_FIXTURE = Pattern.compile(
            "(?:set_?[Uu]p|tear_?[Dd]own|clean_?[Uu]p|shut_?[Dd]own|before|after|init|start|stop|close)(?:[A-Z_].*)?");
    private static final Pattern IDENTIFIER = Pattern.compile("[\\p{L}_$][\\p{L}\\w$]*+");

    /** Not a sentence such as "add() carries over", whose end is all that tells it from other tests. */
    private static final Pattern INVOCATION = Pattern.compile(
            "(?s)([^\\s(\\[{]++)(?:[(\\[{].*[)\\]}](?:@[\\w-]++)?|\\([^()]*+\\) ?\\[\\d.*| with data set .*)");

    private static final Pattern SPOCK_ITERATION = Pattern.compile("#\\d++]$");

    /** Parts that start with "Test" are the methods of a testify suite, and no cases of a table. */
    private static final Pattern GO_SUBTEST =
            Pattern.compile("((?:Test|Fuzz|Benchmark)\\w*+(?:/Test\\w++(?=/|$)){0,8}+)/\\S++");

    /** JUnit 5's names for the invocations of a parameterised and of a repeated test, which Gradle reports alone. */
    private static final Pattern NUMBERED = Pattern.compile("\\[\\d++]|repetition \\d++ of \\d++");

    /** No arguments, or the types of injected ones. A number follows where two tests have one name. */
    private static final Pattern JVM_SIGNATURE = Pattern.compile("\\((?:[A-Z]\\w*+(?:, )?){0,16}+\\)(?: \\(\\d++\\))?");

    /** What Jest's {@code each} prints into a title, but for strings without quotation marks. */
    private static final Pattern VALUE_IN_TITLE = Pattern.compile(
            "\"[^\"]*+\"|\\[[^\\[\\]]*+]|\\{[^{}]*+}|" + "-?\\d[\\d.]*+|\\b(?:true|false|null|undefined)\\b");

    private static final Pattern ARGUMENT = Pattern.compile("\\p{L}[^\\[\\](){},=\"'/#-]++");
    private static final int MAX_ARGUMENTS = 16;

    private final String id;
    private final String className;
    private final String topLevelClass;
    private final String method;

    /** What the id holds beyond its class and method. */
    private final String parameters;

    private final boolean isRowOfTable;

    TestName(TestId test) {
        this(test, false);
    }

    private TestName(TestId test, boolean isRowOfTable) {
        this.isRowOfTable = isRowOfTable;
        id = test.value();
        String wholeClass = Strings.normalised(test.className());
        String wholeName = Strings.normalised(test.name());
        // jest-junit repeats the title as the class.
        className = isRowOfTable && (wholeName.isEmpty() || wholeClass.equals(wholeName))
                ? maskValues(wholeClass)
                : stripParameters(wholeClass);
        topLevelClass = Strings.before(className, '$');
        method = isRowOfTable ? maskValues(wholeName) : methodOf(wholeName);
        if (isRowOfTable) {
            parameters = "";
        } else if (NUMBERED.matcher(wholeName).lookingAt()) {
            parameters = wholeName;
        } else {
            parameters = wholeClass.substring(className.length()) + wholeName.substring(method.length());
        }
    }

    /** Jest's titles do not show that they are filled in from a table, but its traces can. */
    static TestName of(TestId test, Trace trace) {
        return new TestName(test, trace.frames().stream().anyMatch(JavaScriptFrames.JEST_EACH::equals));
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

    String qualify(String function) {
        return className + '#' + function;
    }

    String shortName() {
        return shortName(method);
    }

    String shortName(String function) {
        String simpleClass = Strings.afterLast(className, '.');
        if (simpleClass.isEmpty() || !Character.isUpperCase(simpleClass.charAt(0))) {
            return function.isEmpty() ? className : qualify(function);
        }
        return function.isEmpty() ? simpleClass : simpleClass + '.' + function;
    }

    boolean isClassOf(Frame frame) {
        return frame.topLevelOwner().equals(topLevelClass)
                || frame.simpleOwner().equals(topLevelClass);
    }

    boolean isMethodOf(Frame frame) {
        return !frame.isAnonymous() && frame.simpleFunction().equals(method);
    }

    /** Whether other tests run the same code with other values, which are then no part of a symptom. */
    boolean isParameterised(List<Frame> frames) {
        if (!parameters.isEmpty()) {
            boolean isDotNet = frames.stream().anyMatch(frame -> frame.file().endsWith(".cs"));
            return isDotNet || !JVM_SIGNATURE.matcher(parameters).matches();
        }
        // A display name may be a pattern that was filled in.
        return isRowOfTable
                || (method.chars().anyMatch(Character::isDigit)
                        && !methodIn(frames).equals(method));
    }

    /** The text with a placeholder for each argument that the test's name shows. */
    String withoutArguments(String text) {
        if (JVM_SIGNATURE.matcher(parameters).matches()) {
            return text;
        }
        String result = text;
        for (MatchResult match :
                ARGUMENT.matcher(parameters).results().limit(MAX_ARGUMENTS).toList()) {
            // Go writes the spaces in a subtest's name as underscores.
            String argument = match.group().strip();
            String either = Pattern.quote(argument) + '|' + Pattern.quote(argument.replace('_', ' '));
            // A word such as "error" is also in the messages of the other invocations, unless it is a heading.
            boolean isCommon = GenericWords.countTelling(List.of(argument)) == 0;
            String occurrence = isCommon ? "^(?:" + either + ")(?=:)" : "(?<![\\w<])(?:" + either + ")(?!\\w)";
            result = result.replaceAll(occurrence, "<argument>");
        }
        return result;
    }

    /** The method's name in the source, where the id holds a display name. */
    String methodIn(List<Frame> frames) {
        if (method.isEmpty() || IDENTIFIER.matcher(method).matches()) {
            return method;
        }
        return entryPoint(frames)
                .filter(name -> !MAY_BE_FIXTURE.matcher(name).matches())
                .orElse(method);
    }

    /** The frame of the test's method, if another class or module declares it. */
    Optional<Frame> inheritedMethod(List<Frame> frames, ProjectFrames code) {
        String name = methodIn(frames);
        for (int i = 0; i < frames.size(); i++) {
            Frame frame = frames.get(i);
            if (!name.isEmpty()
                    && frame.simpleFunction().equals(name)
                    && (code.isTestCode(frame) || isCalledByReflection(frames, i))) {
                return Optional.of(frame).filter(this::isDeclaredElsewhere);
            }
        }
        return Optional.empty();
    }

    private boolean isDeclaredElsewhere(Frame frame) {
        if (frame.origin() == Frame.Origin.BY_NAME) {
            return !isClassOf(frame);
        }
        return frame.file().endsWith(".py") && !('.' + className + '.').contains('.' + frame.owner() + '.');
    }

    /**
     * The function that the runner called, where that is not the one in the id: a fixture, which fails alike for all
     * tests of the class, or a method that is reported under a display name.
     */
    Optional<String> entryPoint(List<Frame> frames) {
        if (frames.stream().anyMatch(this::isMethodOf)) {
            return Optional.empty();
        }
        boolean isNumbered = method.startsWith("[") || NUMBERED.matcher(method).lookingAt();
        for (int i = frames.size() - 1; i >= 0; i--) {
            Frame frame = frames.get(i);
            boolean calledByRunner = isNumbered || isCalledByReflection(frames, i);
            if (isFixture(frame) || (calledByRunner && isClassOf(frame) && !frame.isAnonymous())) {
                return Optional.of(frame.simpleFunction());
            }
        }
        // An inherited method has no frame in the test's class.
        for (int i = frames.size() - 1; i >= 0 && isNumbered; i--) {
            if (isCalledByReflection(frames, i) && !LibraryFrames.contains(frames.get(i))) {
                return Optional.of(frames.get(i).simpleFunction());
            }
        }
        return Optional.empty();
    }

    private static boolean isCalledByReflection(List<Frame> frames, int index) {
        return index + 1 < frames.size() && isReflection(frames.get(index + 1));
    }

    private static String maskValues(String title) {
        return VALUE_IN_TITLE.matcher(title).replaceAll("%s");
    }

    private static boolean isFixture(Frame frame) {
        return !LibraryFrames.contains(frame)
                && FIXTURE.matcher(frame.simpleFunction()).matches();
    }

    private static boolean isReflection(Frame frame) {
        return frame.owner().contains(".reflect.") && frame.function().startsWith("invoke");
    }

    private static String methodOf(String name) {
        Matcher subtest = GO_SUBTEST.matcher(name);
        return subtest.matches() ? subtest.group(1) : stripParameters(name);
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
