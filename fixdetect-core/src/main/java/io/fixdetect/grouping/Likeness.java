package io.fixdetect.grouping;

import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What two failures with different symptoms can still have in common. */
public final class Likeness {
    /** What each of the aspects is called. */
    static final List<String> ASPECTS = List.of("test class", "test name", "message", "frames");

    private static final int NAME = 1;

    /** The words, or frames, of each aspect. */
    private final List<Set<String>> terms;

    private Likeness(List<Set<String>> terms) {
        this.terms = terms;
    }

    public static Likeness of(TestId test, Failure failure) {
        TestName name = new TestName(test);
        Trace trace = Traces.read(FailureText.of(failure));
        OwnCode code = new OwnCode(name, trace);
        Set<String> message = NameWords.of(Messages.summary(trace.root().message()));
        message.removeIf(word -> Vocabulary.countTelling(List.of(word)) == 0 || word.equals("id"));
        if (trace.root().hasExceptionType() && !trace.root().isAssertion()) {
            message.add(trace.root().typeWithoutPackage());
        }
        Set<String> frames = new HashSet<>();
        for (Frame frame : code.frames()) {
            if (!code.isTestCode(frame) && !Helpers.checks(frame)) {
                frames.add(frame.name());
            }
        }
        // Where a history names only classes, they are the tests' names too.
        Set<String> testClass = NameWords.of(Text.afterLast(name.className(), '.'));
        return new Likeness(
                List.of(testClass, name.method().isEmpty() ? testClass : NameWords.of(name.method()), message, frames));
    }

    /** From 0 to 1: the mean over the aspects that either has. Names always count, so that a class is not enough. */
    double to(Likeness other) {
        double sum = 0;
        int aspects = 0;
        for (int aspect = 0; aspect < terms.size(); aspect++) {
            if (aspect == NAME
                    || !terms.get(aspect).isEmpty()
                    || !other.terms.get(aspect).isEmpty()) {
                sum += in(aspect, other);
                aspects++;
            }
        }
        return sum / aspects;
    }

    /** The cosine of the two sets of terms. */
    double in(int aspect, Likeness other) {
        Set<String> own = terms.get(aspect);
        Set<String> theirs = other.terms.get(aspect);
        long shared = own.stream().filter(theirs::contains).count();
        return shared == 0 ? 0 : shared / Math.sqrt((double) own.size() * theirs.size());
    }

    /** One key for each aspect that it has, equal where all of that aspect is. */
    List<String> keys() {
        List<String> keys = new ArrayList<>();
        for (int aspect = 0; aspect < terms.size(); aspect++) {
            if (!terms.get(aspect).isEmpty()) {
                keys.add(aspect + new TreeSet<>(terms.get(aspect)).toString());
            }
        }
        return keys;
    }
}
