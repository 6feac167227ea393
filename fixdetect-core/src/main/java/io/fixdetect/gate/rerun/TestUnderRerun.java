package io.fixdetect.gate.rerun;

import static io.fixdetect.parameters.GateParameters.CLEAR;
import static io.fixdetect.parameters.GateParameters.EXTRA_RUNS;
import static io.fixdetect.parameters.GateParameters.FEWEST_RERUNS;
import static io.fixdetect.parameters.GateParameters.FREQUENT_FLAKE;
import static io.fixdetect.parameters.GateParameters.MOST_RERUNS;
import static io.fixdetect.parameters.GateParameters.NEARLY_ALWAYS;
import static io.fixdetect.parameters.GateParameters.NEW_FLAKE_FROM;
import static io.fixdetect.parameters.GateParameters.UNRELATED_FAILURES;
import static io.fixdetect.parameters.GateParameters.baseFailuresNeeded;

import io.fixdetect.gate.rerun.RerunAttempts.Scope;
import io.fixdetect.history.TestInVariant;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Evidence;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Rerun;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestRun;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One test of the build with its reruns so far, which say what it needs next. */
final class TestUnderRerun {
    enum Need {
        NOTHING,
        /** It has failed, and it is not clear whose that is. */
        RERUN,
        BASE,
        /** The change adds or edits it, and it may be flaky. */
        EXTRA_RUN
    }

    /** One run without a result may have ended early. After so many, the command does not reach the test. */
    private static final int MOST_WITHOUT_RESULT = 2;

    private final RerunAttempts attempts;
    private int withoutResult;
    private Tally onBase = new Tally(0, 0);
    private boolean baseIsNoHelp;

    TestUnderRerun(TestRun first) {
        attempts = new RerunAttempts(first);
    }

    Scope scope() {
        return attempts.scope();
    }

    /**
     * Takes in other tests where their absence may explain its reruns. The whole suite is dear, so that runs only if a
     * pass would excuse what is probably the change's, or what keeps coming.
     *
     * @param leftOut the classes of which the latest run lacked a test
     */
    void widenScope(Finding finding, Set<String> leftOut) {
        Evidence evidence = finding.evidence();
        Tally lately = evidence.lately();
        boolean keepsComing = lately.failed() < UNRELATED_FAILURES
                ? evidence.inARow() > 1
                : evidence.latelyWithStreak() >= NEARLY_ALWAYS * lately.runs();
        boolean doubtful = keepsComing || evidence.probability() >= NEW_FLAKE_FROM;
        if (attempts.passesAlone()
                && doubtful
                && finding.verdict() != Finding.Verdict.NEW_FLAKE
                && !leftOut.isEmpty()) {
            attempts.widen(Scope.SUITE);
        } else if (attempts.failsAlone()
                && attempts.reruns() >= FEWEST_RERUNS
                && leftOut.contains(finding.test().className())) {
            attempts.widen(Scope.CLASS);
        }
    }

    Need need(Finding finding, TestRunner.Base base) {
        Evidence evidence = finding.evidence();
        boolean clear = evidence.probability() >= CLEAR;
        int reruns = attempts.reruns();
        if (finding.verdict() == Finding.Verdict.MUTED || withoutResult >= MOST_WITHOUT_RESULT) {
            return Need.NOTHING;
        }
        if (finding.verdict() == Finding.Verdict.ALREADY_BROKEN) {
            // The break may have been repaired since the latest build of the main branch.
            return base == TestRunner.Base.UNRECORDED && onBase.runs() == 0 && !baseIsNoHelp ? Need.BASE : Need.NOTHING;
        }
        if (attempts.awaitsOthers() || (attempts.failsAlone() && reruns < FEWEST_RERUNS)) {
            return Need.RERUN;
        }
        if (finding.passedOnRetry()) {
            return evidence.testChange() == Evidence.TestChange.NONE || clear ? Need.NOTHING : needOfChangedTest();
        }
        if (reruns < FEWEST_RERUNS) {
            return Need.RERUN;
        }
        // The main branch's own break began before this build, so the base can tell nothing new.
        if (onBase.failed() >= baseFailuresNeeded(evidence.lately().rate())
                || (evidence.origin().isPresent() && evidence.reason() != Evidence.Reason.NO_RERUN_PASSED)) {
            return Need.NOTHING;
        }
        if (base != TestRunner.Base.NONE && !baseIsNoHelp && evidence.testChange() != Evidence.TestChange.ADDED) {
            return Need.BASE;
        }
        boolean mayBeBurst = onBase.failed() > 0
                || (evidence.lately().failed() > UNRELATED_FAILURES
                        && evidence.lately().rate() >= FREQUENT_FLAKE);
        return clear || (reruns >= MOST_RERUNS && !mayBeBurst) ? Need.NOTHING : Need.RERUN;
    }

    Need needOfChangedTest() {
        return attempts.reruns() < EXTRA_RUNS && withoutResult < MOST_WITHOUT_RESULT ? Need.EXTRA_RUN : Need.NOTHING;
    }

    /** A run without a result is kept as a skip, so that the test still counts as one that did not pass. */
    void add(List<Attempt> outcome) {
        withoutResult += outcome.isEmpty() ? 1 : 0;
        attempts.add(outcome.isEmpty() ? List.of(Attempt.SKIPPED) : outcome);
    }

    /** A base that fails in another way, or does not have the test, says nothing of this failure. */
    void addOnBase(List<Attempt> outcome) {
        boolean passed = outcome.contains(Attempt.PASSED);
        boolean alike = !passed && !outcome.isEmpty() && attempts.failsOnlyAsIn(outcome);
        if (passed || alike) {
            onBase = new Tally(onBase.failed() + (alike ? 1 : 0), onBase.runs() + 1);
        }
        baseIsNoHelp = !alike;
    }

    TestRun withReruns(TestRun run) {
        return run.withAttempts(attempts.counted());
    }

    Optional<Rerun> summary(TestInVariant name) {
        Rerun rerun = new Rerun(
                name.test(),
                name.variant(),
                attempts.counted().size(),
                attempts.reruns(),
                attempts.passedOnlyAlone(),
                onBase);
        return Optional.of(rerun).filter(unused -> rerun.reruns() + rerun.passedAlone() + onBase.runs() > 0);
    }
}
