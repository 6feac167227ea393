package io.fixdetect.gate.rerun;

import io.fixdetect.model.Report;
import io.fixdetect.model.TestId;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Runs some of a build's tests again. */
public interface TestRunner {
    /** The code without the change. */
    enum Base {
        /** It cannot be run. */
        NONE,
        /** A build of the main branch has run that very commit. */
        RECORDED,
        UNRECORDED
    }

    /** Whether the budget allows a further run. */
    boolean mayRun();

    Base base();

    /** The tests are named as their reports name them. Empty if the run gave no report. */
    Optional<Report> run(List<TestId> tests, boolean onBase) throws IOException;
}
