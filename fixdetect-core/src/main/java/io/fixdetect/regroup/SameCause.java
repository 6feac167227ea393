package io.fixdetect.regroup;

import static io.fixdetect.parameters.GroupingParameters.BUILDS_PER_START;
import static io.fixdetect.parameters.GroupingParameters.DIFFERENT_LIVES;
import static io.fixdetect.parameters.GroupingParameters.LEAST_SHARED_PART;
import static io.fixdetect.parameters.GroupingParameters.MERGE_LOG_ODDS;
import static io.fixdetect.parameters.GroupingParameters.MOST_SAME_CLASS_ODDS;

import io.fixdetect.causal.CommonCause;
import io.fixdetect.causal.Lives;
import io.fixdetect.causal.Pair;
import io.fixdetect.history.MainBuilds;
import io.fixdetect.issue.FailureHistory;
import io.fixdetect.issue.IssueIndex;
import io.fixdetect.issue.TrackedSymptom;
import io.fixdetect.model.Tally;

/** Decides whether two histories of failures have one cause, in the light of the job that they are in. */
final class SameCause {

    private final double startsPerRun;
    private final int likeness;

    SameCause(IssueIndex index, MainBuilds builds) {
        startsPerRun = (index.buildsWithStarts() + 1) / (builds.latest() + BUILDS_PER_START);
        likeness = index.testClasses();
    }

    boolean merges(CandidateGroup one, CandidateGroup other, int rivals) {
        return one.head().isGone() == other.head().isGone()
                && logOdds(one.history(), other.history(), areAlike(one.head(), other.head()), rivals)
                        >= MERGE_LOG_ODDS;
    }

    boolean keeps(TrackedSymptom symptom, CandidateGroup issue) {
        boolean alike = issue.symptoms().stream()
                .limit(MOST_SAME_CLASS_ODDS)
                .anyMatch(other -> other != symptom && areAlike(symptom, other));
        return logOdds(symptom.affected().history(), issue.historyWithout(symptom), alike, 0) >= 0;
    }

    private double logOdds(FailureHistory one, FailureHistory other, boolean alike, int rivals) {
        Tally shared = one.sharedWith(other);
        if (shared.failed() < CommonCause.LEAST_SHARED
                || (shared.rate() < LEAST_SHARED_PART && !alike)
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
                && one.affected()
                        .first()
                        .test()
                        .className()
                        .equals(other.affected().first().test().className());
    }
}
