package io.fixdetect.action;

import io.fixdetect.model.Costs;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.model.Tally;
import io.fixdetect.model.Transition;
import io.fixdetect.model.Triage;
import java.util.Optional;

/** An issue that someone should act on, and why. */
record Alert(Reason reason, Issue issue) {
    /** The most urgent first. */
    enum Reason {
        REFUTED("A claimed fix did not hold"),
        REOPENED("A fixed failure is back"),
        MUTE_ENDED("A mute has ended, and it still fails"),
        BROKEN("A test is broken"),
        WEAKENED("A test was weakened, not fixed"),

        COSTLY("A failure has become costly");

        private final String headline;

        Reason(String headline) {
            this.headline = headline;
        }

        String headline() {
            return headline;
        }
    }

    /** One red build may be chance. */
    private static final int BUILDS_OF_A_BREAK = 2;

    /** What an event calls for, unless the issue has moved on since. */
    static Optional<Reason> reasonOf(Transition event, Issue now) {
        if (event.muteEnded()) {
            return Optional.of(Reason.MUTE_ENDED).filter(unused -> now.state().isFailing());
        }
        if (event.endsIssue()) {
            return Optional.empty();
        }
        return event.to() == State.REOPENED && now.state().isFailing()
                ? Optional.of(Reason.REOPENED)
                : Optional.of(Reason.WEAKENED)
                        .filter(unused -> event.to() == State.WEAKENED && now.state() == State.WEAKENED);
    }

    /** What a failing issue calls for although its state has not changed, so that there is no event. */
    static Optional<Reason> reasonOf(Issue issue, Threshold threshold) {
        if (isRefuted(issue)) {
            return Optional.of(Reason.REFUTED);
        }
        Tally runs = issue.exposures();
        return runs.failed() == runs.runs()
                        && issue.costs().sum(Costs.InBuild::main).redBuilds() >= BUILDS_OF_A_BREAK
                ? Optional.of(Reason.BROKEN)
                : Optional.of(Reason.COSTLY).filter(unused -> threshold.isPassedBy(issue));
    }

    static boolean isRefuted(Issue issue) {
        return issue.triage().claim().equals(Optional.of(Triage.ClaimStatus.REFUTED));
    }
}
