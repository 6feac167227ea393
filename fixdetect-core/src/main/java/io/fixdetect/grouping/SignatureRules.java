package io.fixdetect.grouping;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/*
 * Decides which parts of a failure identify its symptom.
 *
 * An exception belongs to the place that threw it, whichever test got there. A failed check belongs to its test, since
 * the place that throws is a helper that unrelated tests share. Where the choice is close, less goes into the key: a
 * cause split into fragments looks rare, or fixed, whereas two causes joined only delay a verdict.
 */
final class SignatureRules {
    private static final Pattern PACKAGE = Pattern.compile("^[a-z][a-z0-9_.]*\\.(?=\\p{Lu})");

    /** Fewer repeats can be chance: the innermost calls of an overflowing stack need not be part of the cycle. */
    private static final int MIN_REPEATS_IN_CYCLE = 3;

    private static final int MIN_TELLING_WORDS = 2;

    private final TestName test;
    private final FailureText text;
    private final Trace trace;
    private final Thrown root;
    private final OwnCode code;
    private final List<Frame> ownFrames;
    private final boolean distinctiveMessage;

    SignatureRules(TestName test, FailureText text, Trace trace, OwnCode code) {
        this.test = test;
        this.text = text;
        this.trace = trace;
        this.root = trace.root();
        this.code = code;
        this.ownFrames = code.frames();
        this.distinctiveMessage = isDistinctive(root);
    }

    Signature signature() {
        if (TestTimeouts.ended(test, text, root)) {
            return Signature.of(test.shortName() + " times out", "timeout", test.withoutParameters());
        }
        if (ownFrames.isEmpty()) {
            return root.isUnknown()
                    ? Signature.of(PACKAGE.matcher(test.id()).replaceFirst("") + " fails", "unknown", test.id())
                    : byMessage().orElseGet(this::byTest);
        }
        return byCycle().or(this::byPlace).orElseGet(this::byTest);
    }

    private Optional<Signature> byMessage() {
        if (!distinctiveMessage) {
            return Optional.empty();
        }
        String summary = Messages.summary(root.message());
        String title = root.hasExceptionType() ? root.simpleType() + ": " + summary : summary;
        List<String> words = root.isAssertion() ? Messages.label(root.message()) : Messages.words(root.message());
        return Optional.of(Signature.of(title, "message", root.type(), String.join(" ", words)));
    }

    /** A stack overflows at any point of a recursion, so the first name in the cycle stands for all of it. */
    private Optional<Signature> byCycle() {
        if (!root.isStackOverflow()) {
            return Optional.empty();
        }
        Map<Frame, Long> repeats =
                ownFrames.stream().collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        return repeats.entrySet().stream()
                .filter(entry -> entry.getValue() >= MIN_REPEATS_IN_CYCLE)
                .map(Map.Entry::getKey)
                .min(Comparator.comparing(Frame::name))
                .map(frame -> Signature.of(titleIn(frame.shortName()), "cycle", root.type(), frame.name()));
    }

    private Optional<Signature> byPlace() {
        return ownFrames.stream()
                .filter(frame -> !isHelper(frame))
                .findFirst()
                .filter(this::explainsFailure)
                .map(place -> Signature.of(titleIn(place.shortName()), "place", root.type(), place.name(), wording()));
    }

    /** In production code, {@code awaitConnection} is a place like any other if it says what it waited for. */
    private boolean isHelper(Frame frame) {
        return Helpers.isGeneric(frame)
                || (Helpers.checks(frame) && code.isTestCode(frame))
                || (Helpers.waits(frame) && (code.isTestCode(frame) || !distinctiveMessage));
    }

    /** Whether failing like this at this place means the same, whichever test is running. */
    private boolean explainsFailure(Frame place) {
        if (root.isAssertion()) {
            return isAssertStatementInProduction(place);
        }
        return !code.isTestCode(place)
                || (place.equals(ownFrames.get(0)) && !place.isAnonymous() && !root.isTimeout() && distinctiveMessage);
    }

    /** Errs towards no, since an assertion utility with an unusual name looks much the same. */
    private boolean isAssertStatementInProduction(Frame place) {
        boolean calledByProduction =
                ownFrames.size() > 1 && !code.isTestCode(ownFrames.get(1)) && !isHelper(ownFrames.get(1));
        return root.simpleType().equals("AssertionError")
                && place.equals(trace.frames().get(0))
                && !code.isTestCode(place)
                && !Helpers.checks(place)
                && !Messages.statesExpectation(root.message())
                && (calledByProduction || Vocabulary.countTelling(Messages.words(root.message())) >= MIN_TELLING_WORDS);
    }

    private String wording() {
        // Whether a NullPointerException has a message depends on the JDK and its flags.
        if (root.simpleType().equals("NullPointerException")) {
            return "";
        }
        return String.join(" ", root.isAssertion() ? Messages.label(root.message()) : Messages.prose(root.message()));
    }

    private Signature byTest() {
        Optional<String> entry = test.entryPoint(trace.frames());
        String scope = entry.map(test::qualify).orElseGet(test::withoutParameters);
        String name = entry.map(test::shortName).orElseGet(test::shortName);
        String place = ownFrames.isEmpty() ? "" : ownFrames.get(0).name();
        String label = String.join(" ", Messages.label(root.message()));
        return Signature.of(titleIn(name), "test", scope, root.type(), place, label);
    }

    /** A check needs one word more, since its label often just names the value that it compares. */
    private static boolean isDistinctive(Thrown root) {
        return root.isAssertion()
                ? Vocabulary.countTelling(Messages.label(root.message())) > MIN_TELLING_WORDS
                : Vocabulary.countTelling(Messages.words(root.message())) >= MIN_TELLING_WORDS;
    }

    private String titleIn(String where) {
        return root.hasExceptionType() ? root.simpleType() + " in " + where : where + " fails";
    }
}
