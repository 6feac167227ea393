package io.fixdetect.symptom;

import io.fixdetect.symptom.text.GenericWords;
import io.fixdetect.symptom.text.Strings;
import io.fixdetect.symptom.trace.FailureText;
import io.fixdetect.symptom.trace.Frame;
import io.fixdetect.symptom.trace.Messages;
import io.fixdetect.symptom.trace.ThrownException;
import io.fixdetect.symptom.trace.Trace;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/*
 * Decides which parts of a failure identify its symptom.
 *
 * An exception belongs to the place that threw it, whichever test got there. A failed check belongs to its test, since
 * the place that throws is a helper that unrelated tests share. Nothing that can vary between two occurrences goes
 * into the key, since a cause split into fragments looks rare, or fixed. The Details then keep a break from passing for
 * a flake of the same test or place.
 */
final class SignatureRules {
    private static final Pattern PACKAGE = Pattern.compile("^[a-z][a-z0-9_.]*\\.(?=\\p{Lu})");

    /** Fewer repeats can be chance: the innermost calls of an overflowing stack need not be part of the cycle. */
    private static final int MIN_REPEATS_IN_CYCLE = 3;

    private static final int MIN_TELLING_WORDS = 2;

    private static final Pattern UNNAMED_CONDITION = Pattern.compile("(?i)\\b(?:condition|predicate)\\b");

    private final TestName test;
    private final FailureText text;
    private final Trace trace;
    private final ThrownException root;
    private final ProjectFrames code;
    private final List<Frame> ownFrames;
    private final boolean distinctiveMessage;
    private final boolean waitTimedOut;
    private final SymptomDetails details;

    /** The test's method as the source names it, and its frame if that is in another class. */
    private final String method;

    private final Optional<Frame> inherited;

    private final Set<Frame> callersOfWaits;

    SignatureRules(TestName test, FailureText text, Trace trace, ProjectFrames code) {
        this.test = test;
        this.text = text;
        this.root = trace.root().withMessage(test.withoutArguments(trace.root().message()));
        this.trace = trace;
        this.code = code;
        this.ownFrames = code.frames();
        this.distinctiveMessage = isDistinctive(root);
        this.method = test.methodIn(trace.frames());
        this.inherited = test.inheritedMethod(trace.frames(), code);
        this.waitTimedOut = root.isTimeout() && !root.isAssertion();
        this.callersOfWaits = waitTimedOut ? HelperFrames.callersOfWaits(trace.frames()) : Set.of();
        this.details = new SymptomDetails(test, text, trace, code);
    }

    Signature signature() {
        if (TestTimeouts.ended(test, text, root)) {
            return byTimeout();
        }
        if (ownFrames.isEmpty()) {
            return root.isUnknown()
                    ? Signature.of(PACKAGE.matcher(test.id()).replaceFirst("") + " fails", "unknown", test.id())
                    : byMessage().orElseGet(this::byTest);
        }
        return byCycle().or(this::byPlace).orElseGet(this::byTest);
    }

    private Signature byTimeout() {
        boolean isAwaitility = root.simpleType().equals("ConditionTimeoutException");
        List<String> wait = isAwaitility ? details.ofPollingWait() : details.ofTimeLimit();
        List<Frame> stack = ownFrames.isEmpty() ? trace.suppressed() : trace.frames();
        // A wait in a fixture is the same for all tests of the class.
        String function =
                wait.isEmpty() ? test.methodIn(stack) : test.entryPoint(stack).orElseGet(test::method);
        String scope = test.inheritedMethod(stack, code)
                .filter(declared -> !wait.isEmpty())
                .map(SignatureRules::testId)
                .orElseGet(() -> test.qualify(function));
        return Signature.of(test.shortName(function) + " times out", "timeout", scope)
                .with(wait);
    }

    private Optional<Signature> byMessage() {
        if (!distinctiveMessage || root.isAssertion()) {
            return Optional.empty();
        }
        String summary = Messages.summary(root.message());
        String title = root.hasExceptionType() ? root.simpleType() + ": " + summary : summary;
        String words = Messages.words(root.message()).stream()
                .map(ThrownException::withoutPackage)
                .collect(Collectors.joining(" "));
        return Optional.of(Signature.of(title, "message", root.typeWithoutPackage(), words)
                .with(details.ofException(Optional.empty())));
    }

    /** A stack overflows at any point of a recursion, so the first name in the cycle stands for all of it. */
    private Optional<Signature> byCycle() {
        if (!root.isStackOverflow()) {
            return Optional.empty();
        }
        Map<Frame, Long> repeats = ownFrames.stream()
                .collect(Collectors.groupingBy(frame -> frame.withStatement(""), Collectors.counting()));
        return repeats.entrySet().stream()
                .filter(entry -> entry.getValue() >= MIN_REPEATS_IN_CYCLE)
                .map(Map.Entry::getKey)
                .min(Comparator.comparing(Frame::name))
                .map(frame ->
                        Signature.of(titleIn(frame.shortName()), "cycle", root.typeWithoutPackage(), frame.name()));
    }

    private Optional<Signature> byPlace() {
        return ownFrames.stream()
                .filter(frame -> !isHelper(frame))
                .findFirst()
                .filter(this::explainsFailure)
                .map(place -> Signature.of(
                                titleIn(place.shortName()), "place", root.typeWithoutPackage(), place.name(), wording())
                        .with(details.ofException(Optional.of(place))));
    }

    /** In production code, {@code awaitConnection} is a place like any other if it says what it waited for. */
    private boolean isHelper(Frame frame) {
        if (isOwnWait(frame)) {
            return false;
        }
        return HelperFrames.isGeneric(frame)
                || waitsForItsCaller(frame)
                || (HelperFrames.checks(frame) && code.isTestCode(frame))
                || (HelperFrames.waits(frame) && (code.isTestCode(frame) || !distinctiveMessage));
    }

    /** A condition that a message does not name is one that the caller passed in, whatever the thrower is called. */
    private boolean waitsForItsCaller(Frame frame) {
        return frame.equals(trace.frames().get(0))
                && !distinctiveMessage
                && UNNAMED_CONDITION
                        .matcher(Strings.before(root.message(), '\n'))
                        .find();
    }

    /**
     * Whether the condition that timed out is written in this method, and so is the same for every test that calls it.
     * Where a trace quotes source, the test's own statement tells more.
     */
    private boolean isOwnWait(Frame frame) {
        if (!waitTimedOut || frame.origin() != Frame.Origin.BY_NAME) {
            return false;
        }
        boolean isInBaseClass = inherited
                .filter(declared -> declared.owner().equals(frame.owner()))
                .isPresent();
        boolean isSharedInClass = (test.isClassOf(frame) || isInBaseClass)
                && !frame.isAnonymous()
                && !frame.simpleFunction().equals(method)
                && !HelperFrames.isGenericWait(frame);
        return HelperFrames.namesItsWait(frame) || (isSharedInClass && callersOfWaits.contains(frame));
    }

    /** Whether failing like this at this place means the same, whichever test is running. */
    private boolean explainsFailure(Frame place) {
        if (root.isAssertion()) {
            return isAssertStatementInProduction(place);
        }
        return !code.isTestCode(place)
                || isOwnWait(place)
                || (place.equals(ownFrames.get(0)) && !place.isAnonymous() && !root.isTimeout() && distinctiveMessage);
    }

    /** Errs towards no, since an assertion utility with an unusual name looks much the same. */
    private boolean isAssertStatementInProduction(Frame place) {
        boolean calledByProduction =
                ownFrames.size() > 1 && !code.isTestCode(ownFrames.get(1)) && !isHelper(ownFrames.get(1));
        return root.simpleType().equals("AssertionError")
                && place.equals(trace.frames().get(0))
                && !code.isTestCode(place)
                && !HelperFrames.checks(place)
                && !Messages.statesExpectation(root.message())
                && (calledByProduction
                        || GenericWords.countTelling(Messages.words(root.message())) >= MIN_TELLING_WORDS);
    }

    private String wording() {
        // Whether a NullPointerException has a message depends on the JDK and its flags.
        if (root.simpleType().equals("NullPointerException")) {
            return "";
        }
        return String.join(" ", root.isAssertion() ? Messages.label(root.message()) : Messages.prose(root.message()));
    }

    private Signature byTest() {
        List<Frame> frames = framesFromStatement();
        String place = frames.isEmpty() ? "" : frames.get(0).name();
        // A label can hold a parameter, and the source makes it needless.
        boolean skipsLabel = test.isParameterised(trace.frames()) && details.showsSource(frames);
        String label = skipsLabel ? "" : String.join(" ", Messages.label(root.message()));
        Scope scope = scope();
        return Signature.of(titleIn(scope.name), "test", scope.id, root.typeWithoutPackage(), place, label)
                .with(details.ofStatement(frames));
    }

    /** The tests that share a failure of the last rule. */
    private record Scope(String id, String name) {}

    private Scope scope() {
        // The runner joins the failures of set-up and tear-down without their frames. A test's own would be a check.
        if (ownFrames.isEmpty() && !trace.furtherFailures().isEmpty() && !root.isAssertion()) {
            return new Scope(test.qualify(""), test.shortName(""));
        }
        if (inherited.isPresent()) {
            return new Scope(testId(inherited.get()), inherited.get().shortName());
        }
        String function = test.entryPoint(trace.frames()).orElseGet(test::method);
        return new Scope(test.qualify(function), test.shortName(function));
    }

    private static String testId(Frame method) {
        return method.owner() + '#' + method.simpleFunction();
    }

    /** A utility that waits for anything counts as a library, so that it may move or be replaced. */
    private List<Frame> framesFromStatement() {
        if (!waitTimedOut) {
            return ownFrames;
        }
        List<Frame> callers =
                ownFrames.stream().dropWhile(HelperFrames::isGenericWait).toList();
        return callers.isEmpty() ? ownFrames : callers;
    }

    /** A check needs one word more, since its label often just names the value that it compares. */
    private static boolean isDistinctive(ThrownException root) {
        return root.isAssertion()
                ? GenericWords.countTelling(Messages.label(root.message())) > MIN_TELLING_WORDS
                : GenericWords.countTelling(Messages.words(root.message())) >= MIN_TELLING_WORDS;
    }

    private String titleIn(String where) {
        return root.hasExceptionType() ? root.simpleType() + " in " + where : where + " fails";
    }
}
