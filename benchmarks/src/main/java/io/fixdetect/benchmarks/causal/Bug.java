package io.fixdetect.benchmarks.causal;

import io.fixdetect.model.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A fault of a simulated project.
 *
 * @param trace its frames, innermost first; the last is the test
 * @param start the build with the guilty commit, or -1 if it is older than the history and no commit is guilty
 * @param fix the build with the fix, which may be after the history
 */
record Bug(Method faulty, List<Method> trace, int start, int fix, double rate) {
    private static final double OLDER_THAN_HISTORY = 0.2;
    private static final double HARD = 0.3;
    private static final double NEVER_FIXED = 0.3;

    /** As in Defects4J, where a quarter of the failures are exceptions and a sixth of the traces hold the method. */
    private static final double THROWS = 0.25;

    private static final double THROWN_THROUGH_THE_FAULT = 0.65;

    static Bug draw(int testedType, SplittableRandom random) {
        Method test = new Method(testedType, random.nextInt(Method.PER_TYPE), true);
        Method entry = new Method(testedType, random.nextInt(Method.PER_TYPE), false);
        List<Method> trace = new ArrayList<>();
        if (random.nextDouble() < THROWS) {
            trace.addAll(List.of(production(random), entry.inSamePackage(random), entry));
        }
        Method faulty = !trace.isEmpty() && random.nextDouble() < THROWN_THROUGH_THE_FAULT
                ? trace.get(random.nextInt(trace.size()))
                : outsideTheTrace(test, random);
        trace.add(test);
        boolean old = random.nextDouble() < OLDER_THAN_HISTORY;
        int start = old ? -1 : random.nextInt(50, 200);
        if (!old && random.nextDouble() < HARD) {
            return new Bug(faulty, trace, start, start + random.nextInt(1, 7), 1);
        }
        int fix = random.nextDouble() < NEVER_FIXED ? Project.BUILDS : start + random.nextInt(40, 200);
        return new Bug(faulty, trace, start, fix, Math.exp(random.nextDouble(Math.log(0.02), Math.log(0.6))));
    }

    /** In the test, the class under test, its package, or anywhere. */
    private static Method outsideTheTrace(Method test, SplittableRandom random) {
        double where = random.nextDouble();
        if (where < 0.1) {
            return test;
        }
        if (where < 0.3) {
            return new Method(test.type(), random.nextInt(Method.PER_TYPE), false);
        }
        return where < 0.55 ? test.inSamePackage(random) : production(random);
    }

    private static Method production(SplittableRandom random) {
        Method any = Method.changed(random);
        return new Method(any.type(), any.number(), false);
    }

    boolean isFlaky() {
        return rate < 1;
    }

    String test() {
        Method test = trace.get(trace.size() - 1);
        return test.className() + '#' + test.name();
    }

    Failure failure() {
        String type = trace.size() > 1 ? "java.lang.IllegalStateException" : "java.lang.AssertionError";
        StringBuilder text = new StringBuilder(type);
        trace.forEach(method -> text.append(method.frame()));
        return new Failure(type, "", text.toString());
    }
}
