package io.fixdetect.symptom;

import io.fixdetect.symptom.ExpectedValues.Expectation;
import io.fixdetect.symptom.text.QuotedSource;
import io.fixdetect.symptom.trace.FailureText;
import io.fixdetect.symptom.trace.Frame;
import io.fixdetect.symptom.trace.Messages;
import io.fixdetect.symptom.trace.ThrownException;
import io.fixdetect.symptom.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/*
 * Tells apart the failures that one rule would join: the assertions and waits of one test, and the errors of one place.
 *
 * A line number would do it, but changes with every edit above it. So a statement is known by its source where the
 * trace quotes that, and otherwise by the calls that lead to it, the function that it calls and what it demands.
 */
final class SymptomDetails {
    private static final int MAX_CALLERS = 8;

    private static final Pattern BLOCKING = Pattern.compile(
            "(?i)park|wait|sleep|acquire|socketRead|poll|select|accept|recv|reportGet|\\.(?:join|get|result)\\(");

    private final TestName test;
    private final FailureText text;
    private final Trace trace;
    private final ProjectFrames code;

    SymptomDetails(TestName test, FailureText text, Trace trace, ProjectFrames code) {
        this.test = test;
        this.text = text;
        this.trace = trace;
        this.code = code;
    }

    /** For an exception that is one symptom across tests. */
    List<String> ofException(Optional<Frame> place) {
        return List.of(
                ErrorCodes.of(trace.root()),
                waitTarget(),
                place.map(Frame::statement).orElse(""));
    }

    /** For a failure that belongs to its test. The frames are the own ones, from the statement that failed outwards. */
    List<String> ofStatement(List<Frame> frames) {
        List<Frame> path = pathFromTest(frames);
        String quoted = QuotedSource.quotedIn(text.lines());
        List<String> details = new ArrayList<>(List.of(quoted));
        path.forEach(frame -> details.add(frame.simpleFunction() + frame.statement()));
        if (!trace.root().isAssertion()) {
            details.add(ErrorCodes.of(trace.root()) + ErrorCodes.callOnNull(trace.root()));
        }
        if (!showsSource(path, quoted)) {
            details.add(frames.isEmpty() ? "" : calledBy(frames.get(0)));
            details.add(waitTarget());
            details.add(describe(trace.root()));
        }
        trace.furtherFailures().stream()
                .filter(ThrownException::isAssertion)
                .map(failure -> Messages.label(failure.message()) + describe(failure))
                .distinct()
                .forEach(details::add);
        return details;
    }

    /** Whether the source alone tells which statement of the test failed, so that no value has to. */
    boolean showsSource(List<Frame> frames) {
        return showsSource(pathFromTest(frames), QuotedSource.quotedIn(text.lines()));
    }

    private static boolean showsSource(List<Frame> path, String quoted) {
        return QuotedSource.isComplete(quoted)
                ? path.size() <= 1
                : !path.isEmpty() && path.stream().allMatch(frame -> QuotedSource.isComplete(frame.statement()));
    }

    /** For Awaitility, whose message describes the condition. */
    List<String> ofPollingWait() {
        List<String> details = ofStatement(code.frames());
        details.addAll(Messages.label(test.withoutArguments(trace.root().message())));
        return details;
    }

    /** For a test that its runner ended. Where a merely slow test happened to be says nothing, but a wait does. */
    List<String> ofTimeLimit() {
        String target = waitTarget();
        if (!target.isEmpty()) {
            String quoted = QuotedSource.quotedIn(text.lines());
            return showsSource(code.frames()) ? List.of(quoted) : List.of(quoted, target);
        }
        // JUnit 5 interrupts the test, and attaches what that threw.
        List<Frame> stack = code.frames().isEmpty() ? trace.suppressed() : trace.frames();
        if (stack.isEmpty() || !isBlocked(stack.get(0))) {
            return List.of();
        }
        for (int i = 0; i < stack.size(); i++) {
            Frame frame = stack.get(i);
            if (code.owns(frame) && code.isTestCode(frame) && !HelperFrames.isGenericWait(frame)) {
                String call = i == 0 ? frame.statement() : stack.get(i - 1).simpleFunction();
                // A pause in the test itself waits for nothing.
                return call.contains("sleep") && !HelperFrames.waits(frame)
                        ? List.of()
                        : List.of(frame.simpleFunction(), frame.statement(), call);
            }
            if (code.owns(frame)
                    && HelperFrames.namesItsWait(frame)
                    && frame.statement().isEmpty()) {
                return List.of(frame.shortName());
            }
        }
        return List.of();
    }

    private String waitTarget() {
        return test.withoutArguments(WaitTargets.in(text, trace.root()));
    }

    private boolean isBlocked(Frame innermost) {
        return BLOCKING.matcher(innermost.statement()).find()
                || (!code.owns(innermost)
                        && BLOCKING.matcher(innermost.simpleFunction()).find());
    }

    /** Production code that calls back into the test can do so along many paths, so its frames are left out. */
    private List<Frame> pathFromTest(List<Frame> frames) {
        List<Frame> path = new ArrayList<>();
        for (Frame frame : frames) {
            if ((path.isEmpty() || code.isTestCode(frame)) && !path.contains(frame)) {
                path.add(frame);
            }
            if (path.size() == MAX_CALLERS || test.isMethodOf(frame)) {
                break;
            }
        }
        return path;
    }

    /** Such as {@code assertNotNull}. In other languages a library's frames are named after its internals. */
    private String calledBy(Frame caller) {
        int index = trace.frames().indexOf(caller);
        if (index == 0 || caller.origin() != Frame.Origin.BY_NAME) {
            return "";
        }
        Frame called = trace.frames().get(index - 1);
        // AssertJ removes its own frames, and leaves those of the reflection with which it makes the error.
        return called.owner().contains(".reflect.") ? "" : called.simpleFunction();
    }

    private String describe(ThrownException failure) {
        Expectation expectation = ExpectedValues.of(failure);
        String names = String.join(" ", Messages.namesInLabel(test.withoutArguments(failure.message())));
        String testifyLabel = Messages.testifyLabel(test.withoutArguments(failure.message()));
        if (test.isParameterised(trace.frames())) {
            return String.join("|", names, expectation.comparison(), testifyLabel);
        }
        return String.join(
                "|",
                names,
                expectation.comparison(),
                AssertionLiterals.words(expectation.words()),
                AssertionLiterals.of(
                        expectation.value(), failure, !trace.frames().isEmpty()),
                testifyLabel);
    }
}
