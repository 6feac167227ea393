package io.fixdetect.regroup;

import io.fixdetect.causal.CommonCause;
import io.fixdetect.causal.Lives;
import io.fixdetect.causal.Pair;
import io.fixdetect.history.MainBuilds;
import io.fixdetect.issue.FailureHistory;
import io.fixdetect.issue.IssueIndex;
import io.fixdetect.issue.TrackedSymptom;
import io.fixdetect.model.Tally;

/** Decides whether two footprints have one cause, in the light of the job that they are in. */
final class SameCause {
    /** Odds of nine to one merge, and only odds against part again, so that a close case does not flutter. */
    private static final double MERGES = Math.log(9);

    /** However closely they fail together at times, lives this different are not one. */
    static final double DIFFERENT_LIVES = 0.005;

    /** Where fewer of the failures are shared, the odds are not worth working out unless the two are alike. */
    private static final double LEAST_SHARE = 1 / 3.0;

    /** One test class makes one cause as many times likelier as there are classes that fail, up to this. */
    private static final int MOST_LIKENESS = 10;

    /** Until a job has shown otherwise, something new starts to fail once in so many builds. */
    private static final double BUILDS_PER_START = 20;

    private final double startsPerRun;
    private final int likeness;

    SameCause(IssueIndex index, MainBuilds builds) {
        startsPerRun = (index.buildsWithStarts() + 1) / (builds.latest() + BUILDS_PER_START);
        likeness = Math.min(MOST_LIKENESS, index.testClasses());
    }

    boolean merges(CandidateGroup one, CandidateGroup other, int rivals) {
        return one.head().isGone() == other.head().isGone()
                && logOdds(one.footprint(), other.footprint(), areAlike(one.head(), other.head()), rivals) >= MERGES;
    }

    boolean keeps(TrackedSymptom symptom, CandidateGroup issue) {
        boolean alike = issue.symptoms().stream()
                .limit(MOST_LIKENESS)
                .anyMatch(other -> other != symptom && areAlike(symptom, other));
        return logOdds(symptom.sites().footprint(), issue.footprintWithout(symptom), alike, 0) >= 0;
    }

    private double logOdds(FailureHistory one, FailureHistory other, boolean alike, int rivals) {
        Tally shared = one.sharedWith(other);
        if (shared.failed() < CommonCause.LEAST_SHARED
                || (shared.rate() < LEAST_SHARE && !alike)
                || one.failsMostlyBeyond(other)
                || other.failsMostlyBeyond(one)) {
            return Double.NEGATIVE_INFINITY;
        }
        Pair pair = one.pairWith(other);
        return Lives.chanceOfOne(pair) < DIFFERENT_LIVES
                ? Double.NEGATIVE_INFINITY
                : new CommonCause(startsPerRun, rivals, alike ? likeness : 1).logOdds(pair);
    }

    private boolean areAlike(TrackedSymptom one, TrackedSymptom other) {
        return likeness > 1
                && one.sites()
                        .first()
                        .test()
                        .className()
                        .equals(other.sites().first().test().className());
    }
}
