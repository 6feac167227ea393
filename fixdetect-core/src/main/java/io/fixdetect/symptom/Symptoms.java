package io.fixdetect.symptom;

import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import io.fixdetect.symptom.secrets.Secrets;
import io.fixdetect.symptom.text.Strings;
import io.fixdetect.symptom.trace.FailureText;
import io.fixdetect.symptom.trace.Frame;
import io.fixdetect.symptom.trace.Messages;
import io.fixdetect.symptom.trace.Trace;
import io.fixdetect.symptom.trace.Traces;
import java.util.List;
import java.util.stream.Stream;

/** Finds the symptom of a failure. */
public final class Symptoms {
    /** Rises whenever some failure gets another key than before, so that stored histories are regrouped. */
    public static final int RULES_VERSION = 4;

    private static final int MAX_FRAMES = 32;
    static final int MAX_TITLE_LENGTH = 120;

    private Symptoms() {}

    /** Depends on nothing but its arguments, and shows none of the secrets that {@link Secrets} recognises. */
    public static Symptom of(TestId test, Failure failure) {
        FailureText text = FailureText.of(Secrets.mask(failure));
        Trace trace = Traces.read(text);
        TestName name = TestName.of(test, trace);
        ProjectFrames code = new ProjectFrames(name, trace);
        Signature signature = new SignatureRules(name, text, trace, code).signature();

        List<String> frames = code.frames().stream()
                .map(Frame::name)
                .distinct()
                .limit(MAX_FRAMES)
                .toList();
        List<String> files = Stream.concat(
                        code.frames().stream(), trace.suppressed().stream().filter(code::owns))
                .map(Frame::file)
                .filter(file -> !file.isEmpty())
                .distinct()
                .toList();
        return new Symptom(
                signature.key(),
                Strings.abbreviate(Strings.oneLine(signature.title()), MAX_TITLE_LENGTH),
                trace.root().type(),
                Messages.summary(trace.root().message()),
                frames,
                files);
    }
}
