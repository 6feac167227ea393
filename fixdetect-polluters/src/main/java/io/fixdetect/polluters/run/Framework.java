package io.fixdetect.polluters.run;

import java.util.List;

/** A way of running the tests of one class. */
interface Framework {
    /**
     * Runs a class's set-up, some of its tests and its tear-down.
     *
     * @param tests in the order wanted, which a class may overrule; none for all
     * @return false, with nothing run, if the class has no such tests for this framework
     */
    boolean run(Class<?> type, List<String> tests, Journal journal);
}
