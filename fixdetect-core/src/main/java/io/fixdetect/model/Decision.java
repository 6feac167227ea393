package io.fixdetect.model;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** What a user tells fixdetect. Issues are named by id; a store ties each to a recorded failure. */
public sealed interface Decision {
    /** A decision about one issue. */
    sealed interface OnIssue extends Decision {
        String issue();
    }

    /**
     * Claims a fix. Verification starts there; the claim alone is no proof. For an issue that is {@link State#WEAKENED}, it accepts the change to the test.
     *
     * @param build the first that holds the fix; if absent, the next one that is recorded
     */
    record ClaimFix(String issue, Optional<String> build) implements OnIssue {}

    /**
     * Keeps a verdict that a rename or an undo about another issue would have taken back. Only fixdetect itself decides this.
     *
     * @param lastFailedBuild it holds only while the issue has no failure between this build and the other
     * @param build the one with which the fix was confirmed
     * @param confidence that of the settings then. It does not hold under a higher one
     */
    record KeepFix(String issue, String lastFailedBuild, String build, double confidence) implements OnIssue {}

    /** Says that two issues have one cause. The id of the first then leads to the second. */
    record Merge(String issue, String into) implements OnIssue {}

    /** Moves the failures of some of an issue's tests to an issue of their own. */
    record Split(String issue, List<TestId> tests) implements OnIssue {
        public Split {
            tests = tests.stream().distinct().sorted().toList();
            if (tests.isEmpty()) {
                throw new IllegalArgumentException("a split needs at least one test");
            }
        }
    }

    /**
     * Reports how often an issue occurred when its tests were run on a commit and on that commit's parent.
     *
     * @param commit its id, or at least the first seven characters
     */
    record Experiment(String issue, String commit, Tally with, Tally without) implements OnIssue {
        public Experiment {
            if (commit.isBlank() || with.runs() == 0 || without.runs() == 0) {
                throw new IllegalArgumentException("an experiment needs a commit, and runs both with it and without");
            }
        }
    }

    /** Reports a check of a fix by reruns. A confirmed one claims the fix for the build that brings its commit, and is evidence of it. */
    record Verify(String issue, Verification verification) implements OnIssue {
        /** The commit that it shows to hold the fix. */
        public Optional<String> fixingCommit() {
            Verification.Code code = verification.code();
            return Optional.of(code.commit())
                    .filter(commit -> verification.verdict() == Verification.Verdict.CONFIRMED
                            && !commit.isEmpty()
                            && !code.modified());
        }
    }

    /**
     * Lets an issue's failures through the gate until the given time. A time in the past ends a mute.
     *
     * @param by who has decided it; empty if that is not known
     * @param reason empty if none was given
     */
    record Mute(String issue, Instant until, String by, String reason) implements OnIssue {
        public Mute {
            by = by.strip();
            reason = reason.strip();
        }

        public Mute(String issue, Instant until) {
            this(issue, until, "", "");
        }
    }

    /** An empty name takes the assignment back. */
    record Assign(String issue, String assignee) implements OnIssue {}

    /** Adds a note to those already there. */
    record Note(String issue, String text) implements OnIssue {
        public Note {
            if (text.isBlank()) {
                throw new IllegalArgumentException("a note must not be blank");
            }
        }
    }

    /** Links a ticket by its http or https address. An empty address removes the link. */
    record Link(String issue, String url) implements OnIssue {
        public Link {
            if (!url.isEmpty() && !Build.isUrl(url)) {
                throw new IllegalArgumentException("a ticket link must be an http or https address without a login");
            }
        }
    }

    /** Reports the cause of a victim's failure. It holds for the issue with that symptom, even one that is yet to open. */
    record Polluted(Pollution pollution, Failure failure) implements Decision {}

    /** Says that a test has a new name, so that its history carries on under that. */
    record Rename(TestId from, TestId to) implements Decision {
        public Rename {
            if (from.equals(to)) {
                throw new IllegalArgumentException("the old and the new name are both " + from);
            }
        }
    }
}
