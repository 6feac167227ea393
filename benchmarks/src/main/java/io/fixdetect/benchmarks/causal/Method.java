package io.fixdetect.benchmarks.causal;

import java.util.SplittableRandom;

/** A method of a simulated project, which has a test class for each of its classes. */
record Method(int type, int number, boolean inTest) {
    static final int TYPES = 300;
    static final int PER_TYPE = 6;

    private static final int TYPES_PER_PACKAGE = 15;
    private static final double TESTS_AMONG_CHANGES = 0.3;

    /** As commits pick them: a few classes change all the time. */
    static Method changed(SplittableRandom random) {
        int rank = (int) (TYPES * Math.pow(random.nextDouble(), 2));
        // A prime stride spreads the busy classes over the packages.
        return new Method(rank * 37 % TYPES, random.nextInt(PER_TYPE), random.nextDouble() < TESTS_AMONG_CHANGES);
    }

    Method inSamePackage(SplittableRandom random) {
        int first = type / TYPES_PER_PACKAGE * TYPES_PER_PACKAGE;
        return new Method(first + random.nextInt(TYPES_PER_PACKAGE), random.nextInt(PER_TYPE), false);
    }

    String packageName() {
        return "com.shop.area" + type / TYPES_PER_PACKAGE;
    }

    String simpleName() {
        return "C" + type + (inTest ? "Test" : "");
    }

    String className() {
        return packageName() + '.' + simpleName();
    }

    String name() {
        return (inTest ? "checks" : "does") + number;
    }

    String path() {
        return (inTest ? "src/test/java/" : "src/main/java/") + className().replace('.', '/') + ".java";
    }

    String frame() {
        return "\n\tat " + className() + '.' + name() + '(' + simpleName() + ".java:1)";
    }

    /** As a suspect is named. */
    @Override
    public String toString() {
        return path() + '#' + name();
    }
}
