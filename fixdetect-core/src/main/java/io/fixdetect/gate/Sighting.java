package io.fixdetect.gate;

import io.fixdetect.gate.odds.Streak;

/**
 * One streak of a test's failures on the main branch, or all that one side branch has had of them.
 *
 * @param branch empty for the main one
 * @param from the index of the main build in which it began, or from which its branch starts
 * @param until for the main branch, the index of the first build after it that passed or, until there is one, that of its last failure
 * @param at its latest failure
 * @param change the number of its change among the {@link FailedChanges}
 * @param touched whether that change touched the test or its trace
 * @param repeatsChange whether an earlier one came with the same change, as when a branch is merged or built upon
 * @param excused whether its latest failure was taken for a flake
 */
record Sighting(
        String branch,
        int from,
        int until,
        RunCounts.Moment at,
        Streak streak,
        int change,
        boolean touched,
        boolean repeatsChange,
        boolean excused) {

    boolean isOnMain() {
        return branch.isEmpty();
    }

    boolean goesOn() {
        return isOnMain() && streak.end() == Streak.End.NOT_SEEN && !streak.provesFlake();
    }

    /** A break does not come and go by itself, so one failure between two changes that have nothing to do with it counts too. */
    boolean showsFlake() {
        return streak.provesFlake() || (streak.builds() == 1 && streak.end() == Streak.End.OTHER_CHANGE && !touched);
    }

    boolean isUnrelated() {
        return !repeatsChange && streak.end() != Streak.End.REPAIR;
    }

    /** Whether another may be no more than this break of the main branch, seen on a side branch. That can be built first. */
    boolean accountsFor(Sighting other) {
        return isOnMain()
                && !showsFlake()
                && !other.isOnMain()
                && !other.streak.provesFlake()
                && other.from >= from - 1
                && (goesOn() || other.from < until);
    }

    Sighting endedBy(Streak.End end, int build) {
        return new Sighting(branch, from, build, at, streak.endedBy(end), change, touched, repeatsChange, excused);
    }

    /** As that of a branch which starts before the first build of the main one. */
    Sighting beforeMain() {
        return new Sighting(branch, -1, -1, at, streak, change, touched, repeatsChange, excused);
    }

    /** This streak, grown by the one failure of the given sighting. */
    Sighting followedBy(Sighting next) {
        return new Sighting(
                branch, from, next.until, next.at, next.streak, change, touched, repeatsChange, next.excused);
    }
}
