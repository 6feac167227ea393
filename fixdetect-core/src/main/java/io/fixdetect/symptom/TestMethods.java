package io.fixdetect.symptom;

import io.fixdetect.model.Failure;
import io.fixdetect.model.Internal;
import io.fixdetect.model.TestId;
import io.fixdetect.symptom.trace.FailureText;
import io.fixdetect.symptom.trace.Trace;
import io.fixdetect.symptom.trace.Traces;

/**
 * Finds the method that a test is an invocation of. Tests with equal methods differ only in their parameters.
 *
 * @hidden
 */
@Internal
public final class TestMethods {
    private TestMethods() {}

    /** By the name alone. One that does not show its method, such as Gradle's {@code [2] false}, is left as it is. */
    public static TestId of(TestId test) {
        TestName name = new TestName(test);
        return TestId.of(name.className(), name.method());
    }

    /** Also where only the trace shows the method, as for display names and Jest's {@code each}. */
    public static TestId of(TestId test, Failure failure) {
        Trace trace = Traces.read(FailureText.of(failure));
        TestName name = TestName.of(test, trace);
        return TestId.of(name.className(), name.methodIn(trace.frames()));
    }
}
