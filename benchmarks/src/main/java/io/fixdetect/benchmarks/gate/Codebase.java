package io.fixdetect.benchmarks.gate;

import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The files and tests of a simulated project: classes of five tests, each named after one of many more source files. */
final class Codebase {
    private static final int TESTS_PER_CLASS = 5;
    private static final int SOURCES_PER_TESTED_ONE = 5;
    private static final int PACKAGES = 20;

    final List<TestId> tests;
    private final int classes;

    Codebase(int size) {
        classes = size / TESTS_PER_CLASS;
        tests = IntStream.range(0, size)
                .mapToObj(number -> TestId.of(className(number % classes) + "Test", "case" + word(number)))
                .toList();
    }

    /** Letters, since digits are masked in symptoms and split the words of a name. */
    static String word(int number) {
        StringBuilder word = new StringBuilder("Q");
        Integer.toString(number).chars().forEach(digit -> word.append((char) (digit - '0' + 'g')));
        return word.toString();
    }

    private static String className(int number) {
        return "shop.p" + number % PACKAGES + '.' + word(number);
    }

    static String testFile(TestId test) {
        return "src/test/java/" + test.className().replace('.', '/') + ".java";
    }

    static String subjectFile(TestId test) {
        return "src/main/java/" + subject(test).replace('.', '/') + ".java";
    }

    private static String subject(TestId test) {
        return test.className().replaceFirst("Test$", "");
    }

    /** One to four source files. */
    List<String> anySources(SplittableRandom random) {
        return random.ints(1 + random.nextInt(4), 0, classes * SOURCES_PER_TESTED_ONE)
                .mapToObj(number -> "src/main/java/" + className(number).replace('.', '/') + ".java")
                .collect(Collectors.toCollection(ArrayList::new));
    }

    TestId anyTest(SplittableRandom random) {
        return tests.get(random.nextInt(tests.size()));
    }

    /** Each break of a test fails alike, unless it looks like the flake. */
    static Failure assertionOf(TestId test) {
        return failure("java.lang.AssertionError", "expected:<90> but was:<80>", frame(test.className(), test.name()));
    }

    /** Each cause is another symptom. */
    static Failure timeoutOf(TestId test, int cause) {
        return failure(
                "java.util.concurrent.TimeoutException",
                "no answer",
                frame(subject(test), "await" + word(cause)) + frame(test.className(), test.name()));
    }

    private static String frame(String className, String method) {
        return "\n\tat " + className + '.' + method + '(' + className.substring(className.lastIndexOf('.') + 1)
                + ".java:7)";
    }

    private static Failure failure(String type, String message, String frames) {
        return new Failure(type, message, type + ": " + message + frames);
    }
}
