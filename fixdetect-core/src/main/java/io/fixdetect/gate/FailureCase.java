package io.fixdetect.gate;

import static io.fixdetect.parameters.GateParameters.EXCUSED_BELOW;
import static io.fixdetect.parameters.GateParameters.LONGEST_FLAKY_STREAK;
import static io.fixdetect.parameters.GateParameters.NEW_FLAKE_FROM;
import static io.fixdetect.parameters.GateParameters.SHORTEST_BROKEN_STREAK;
import static io.fixdetect.parameters.GateParameters.UNLIKELY_STREAK;
import static io.fixdetect.parameters.GateParameters.baseFailuresNeeded;

import io.fixdetect.gate.odds.BreakRates;
import io.fixdetect.gate.odds.Odds;
import io.fixdetect.gate.odds.Streak;
import io.fixdetect.model.Evidence.Reason;
import io.fixdetect.model.Evidence.TestChange;
import io.fixdetect.model.Finding.Verdict;
import io.fixdetect.model.Tally;
import java.util.Optional;

/**
 * All that is known of one failure, and the verdict that follows from it. A low probability alone excuses nothing:
 * there must also be a flake that a person could be shown.
 *
 * @param seenOnMain whether the main branch has had it in this test
 * @param fix whether its issue was fixed in code that the build has
 * @param brokenBase the break of the main branch that was going on at the code before the change
 * @param otherAssertion whether the test flakes at another line
 */
record FailureCase(
        boolean onMain,
        Streak streak,
        int reruns,
        boolean passedAlone,
        Tally onBase,
        BreakRates.Contact contact,
        FailurePast past,
        Odds odds,
        boolean seenOnMain,
        Fix fix,
        Optional<Sighting> brokenBase,
        Optional<Verdict> otherAssertion) {

    enum Fix {
        NONE,
        STANDS,
        /** The main branch has had the failure since. */
        FAILED
    }

    boolean passed() {
        return streak.attempts().anyPassed();
    }

    Reason reason() {
        if (passed()) {
            // On the main branch a flaky test is merged already, so only a user who asks for reruns is stopped by it.
            boolean stops =
                    contact.test() != TestChange.NONE && odds.change() >= NEW_FLAKE_FROM && (!onMain || reruns > 0);
            return stops ? Reason.CHANGED_TEST_FLAKES : Reason.PASSED_TOO;
        }
        if (!onMain && brokenBase.isPresent()) {
            return Reason.BROKEN_ON_MAIN;
        }
        // The main branch stays red for as long as its own break lasts.
        if (baseFails() && (!onMain || streak.builds() == 1)) {
            return Reason.BASE_FAILS;
        }
        return passedAlone ? Reason.FAILS_WITH_OTHER_TESTS : whyNoFlake().orElseGet(this::reasonOfFlakyTest);
    }

    private boolean baseFails() {
        return onBase.failed() >= baseFailuresNeeded(past.lately().rate()) && onBase.failed() == onBase.runs();
    }

    private Optional<Reason> whyNoFlake() {
        if (!past.hasShownFlake() && !past.hasSeveralUnrelated()) {
            boolean seen =
                    seenOnMain || streak.builds() > 1 || !past.sightings().isEmpty();
            return Optional.of(fix != Fix.NONE ? Reason.WAS_FIXED : seen ? Reason.NEVER_FLAKED : Reason.NEVER_SEEN);
        }
        if (otherAssertion.isPresent()) {
            return Optional.of(Reason.OTHER_ASSERTION);
        }
        return past.isRecent() ? Optional.empty() : Optional.of(Reason.LONG_SILENT);
    }

    private Reason reasonOfFlakyTest() {
        if (streak.builds() > LONGEST_FLAKY_STREAK
                || (streak.builds() >= SHORTEST_BROKEN_STREAK && odds.streakOfFlake() < UNLIKELY_STREAK)) {
            return Reason.LASTS;
        }
        if (reruns > 0 && !baseFails()) {
            return Reason.NO_RERUN_PASSED;
        }
        if (odds.change() >= EXCUSED_BELOW) {
            return Reason.CHANGE_LIKELY;
        }
        return past.tests() == 1 ? Reason.FLAKED_LATELY : Reason.FLAKED_IN_OTHER_TESTS;
    }

    Verdict verdict() {
        return switch (reason()) {
            case FLAKED_LATELY, FLAKED_IN_OTHER_TESTS -> Verdict.KNOWN_FLAKY;
            case CHANGED_TEST_FLAKES -> Verdict.NEW_FLAKE;
            case BROKEN_ON_MAIN -> Verdict.ALREADY_BROKEN;
            case BASE_FAILS -> whyNoFlake().isEmpty() ? Verdict.KNOWN_FLAKY : Verdict.ALREADY_BROKEN;
            case PASSED_TOO ->
                past.sightings().isEmpty() && (fix != Fix.NONE || !seenOnMain) ? unexcused() : Verdict.KNOWN_FLAKY;
            case OTHER_ASSERTION -> otherAssertion.orElseThrow();
            case NEVER_SEEN,
                    NEVER_FLAKED,
                    LONG_SILENT,
                    LASTS,
                    CHANGE_LIKELY,
                    NO_RERUN_PASSED,
                    FAILS_WITH_OTHER_TESTS,
                    WAS_FIXED -> unexcused();
        };
    }

    private Verdict unexcused() {
        if (fix == Fix.STANDS || (fix == Fix.FAILED && seenOnMain)) {
            return Verdict.REOPENED;
        }
        return seenOnMain || (past.tests() == 1 && past.hasSeveralUnrelated()) ? Verdict.BROKEN : Verdict.NEW;
    }

    /** A failure that the code had before the change is not the change's, whatever else it is. */
    double probability() {
        boolean wasThere = onMain ? streak.builds() > 1 : brokenBase.isPresent();
        return wasThere ? 0 : odds.change();
    }
}
