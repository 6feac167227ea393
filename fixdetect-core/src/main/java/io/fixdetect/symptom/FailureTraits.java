package io.fixdetect.symptom;

import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import io.fixdetect.symptom.text.GenericWords;
import io.fixdetect.symptom.text.NameWords;
import io.fixdetect.symptom.text.Strings;
import io.fixdetect.symptom.trace.FailureText;
import io.fixdetect.symptom.trace.Frame;
import io.fixdetect.symptom.trace.Messages;
import io.fixdetect.symptom.trace.Trace;
import io.fixdetect.symptom.trace.Traces;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What two failures with different symptoms can still have in common. */
public final class FailureTraits {
    /** What each of the aspects is called. */
    static final List<String> ASPECTS = List.of("test class", "test name", "message", "frames");

    private static final int NAME = 1;

    /** The words, or frames, of each aspect. */
    private final List<Set<String>> terms;

    private FailureTraits(List<Set<String>> terms) {
        this.terms = terms;
    }

    public static FailureTraits of(TestId test, Failure failure) {
        TestName name = new TestName(test);
        Trace trace = Traces.read(FailureText.of(failure));
        ProjectFrames code = new ProjectFrames(name, trace);
        Set<String> message = NameWords.of(Messages.summary(trace.root().message()));
        message.removeIf(word -> GenericWords.countTelling(List.of(word)) == 0 || word.equals("id"));
        if (trace.root().hasExceptionType() && !trace.root().isAssertion()) {
            message.add(trace.root().typeWithoutPackage());
        }
        Set<String> frames = new HashSet<>();
        for (Frame frame : code.frames()) {
            if (!code.isTestCode(frame) && !HelperFrames.checks(frame)) {
                frames.add(frame.name());
            }
        }
        // Where a history names only classes, they are the tests' names too.
        Set<String> testClass = NameWords.of(Strings.afterLast(name.className(), '.'));
        return new FailureTraits(
                List.of(testClass, name.method().isEmpty() ? testClass : NameWords.of(name.method()), message, frames));
    }

    /** From 0 to 1: the mean over the aspects that either has. Names always count, so that a class is not enough. */
    double to(FailureTraits other) {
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
    double in(int aspect, FailureTraits other) {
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
