package io.fixdetect.gate.rerun;

import static io.fixdetect.parameters.GateParameters.BASE_FAILURES;
import static io.fixdetect.parameters.GateParameters.CLEAR;
import static io.fixdetect.parameters.GateParameters.EXTRA_RUNS;
import static io.fixdetect.parameters.GateParameters.FEWEST_RERUNS;
import static io.fixdetect.parameters.GateParameters.FREQUENT_FLAKE;
import static io.fixdetect.parameters.GateParameters.MOST_RERUNS;
import static io.fixdetect.parameters.GateParameters.UNRELATED_FAILURES;

import io.fixdetect.history.TestInVariant;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Evidence;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Rerun;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.symptom.Symptoms;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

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

    private final TestRun first;
    private final List<Attempt> attempts;
    private int reruns;
    private int withoutResult;
    private Tally onBase = new Tally(0, 0);
    private boolean baseIsNoHelp;

    TestUnderRerun(TestRun first) {
        this.first = first;
        attempts = new ArrayList<>(first.attempts());
    }

    /** As its report names it. */
    TestId id() {
        return first.test();
    }

    Need need(Finding finding, boolean hasBase) {
        Evidence evidence = finding.evidence();
        boolean clear = evidence.probability() >= CLEAR;
        if (finding.verdict() == Finding.Verdict.MUTED
                || finding.verdict() == Finding.Verdict.ALREADY_BROKEN
                || withoutResult >= MOST_WITHOUT_RESULT) {
            return Need.NOTHING;
        }
        if (finding.passedOnRetry()) {
            return evidence.testChange() == Evidence.TestChange.NONE || clear ? Need.NOTHING : needOfChangedTest();
        }
        if (reruns < FEWEST_RERUNS) {
            return Need.RERUN;
        }
        // The main branch's own break began before this build, so the base can tell nothing new.
        if (onBase.failed() >= BASE_FAILURES
                || (evidence.origin().isPresent() && evidence.reason() != Evidence.Reason.NO_RERUN_PASSED)) {
            return Need.NOTHING;
        }
        if (hasBase && !baseIsNoHelp && evidence.testChange() != Evidence.TestChange.ADDED) {
            return Need.BASE;
        }
        boolean mayBeBurst = onBase.failed() > 0
                || (evidence.lately().failed() > UNRELATED_FAILURES
                        && evidence.lately().rate() >= FREQUENT_FLAKE);
        return clear || (reruns >= MOST_RERUNS && !mayBeBurst) ? Need.NOTHING : Need.RERUN;
    }

    Need needOfChangedTest() {
        return reruns < EXTRA_RUNS && withoutResult < MOST_WITHOUT_RESULT ? Need.EXTRA_RUN : Need.NOTHING;
    }

    /** A run without a result is kept as a skip, so that the test still counts as one that did not pass. */
    void add(List<Attempt> outcome) {
        withoutResult += outcome.isEmpty() ? 1 : 0;
        List<Attempt> added = outcome.isEmpty() ? List.of(Attempt.SKIPPED) : outcome;
        attempts.addAll(added);
        reruns += added.size();
    }

    /** A base that fails in another way, or does not have the test, says nothing of this failure. */
    void addOnBase(List<Attempt> outcome) {
        Set<String> own = symptomsOf(attempts);
        boolean passed = outcome.contains(Attempt.PASSED);
        boolean alike = !passed && !outcome.isEmpty() && symptomsOf(outcome).containsAll(own);
        if (passed || alike) {
            onBase = new Tally(onBase.failed() + (alike ? 1 : 0), onBase.runs() + 1);
        }
        baseIsNoHelp = !alike;
    }

    private Set<String> symptomsOf(List<Attempt> some) {
        return first.withAttempts(some).failures().stream()
                .map(failure -> Symptoms.of(first.test(), failure).key())
                .collect(Collectors.toSet());
    }

    TestRun withReruns(TestRun run) {
        return run.withAttempts(attempts);
    }

    Optional<Rerun> summary(TestInVariant name) {
        return reruns == 0
                ? Optional.empty()
                : Optional.of(new Rerun(name.test(), name.variant(), attempts.size(), reruns, onBase));
    }
}
