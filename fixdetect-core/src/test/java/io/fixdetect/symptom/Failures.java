package io.fixdetect.symptom;

import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import io.fixdetect.symptom.text.Strings;
import java.io.PrintWriter;
import java.io.StringWriter;

/** Builds failures for tests. */
final class Failures {
    private Failures() {}

    static Symptom symptom(String test, String trace) {
        return Symptoms.of(new TestId(test), new Failure("", "", trace));
    }

    static String key(String test, String trace) {
        return symptom(test, trace).key();
    }

    static String key(String test, String type, String message) {
        return Symptoms.of(new TestId(test), new Failure(type, message, "")).key();
    }

    /** Each call is a class and a method; the file follows from the class. */
    static String jvm(String header, String... calls) {
        StringBuilder trace = new StringBuilder(header).append('\n');
        for (String call : calls) {
            String owner = Strings.afterLast(call.substring(0, call.lastIndexOf('.')), '.');
            trace.append("\tat %s(%s.java:7)\n".formatted(call, Strings.before(owner, '$')));
        }
        return trace.toString();
    }

    static String printed(Throwable thrown) {
        StringWriter trace = new StringWriter();
        thrown.printStackTrace(new PrintWriter(trace));
        return trace.toString();
    }
}
