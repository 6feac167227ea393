package io.fixdetect.gate;

import static io.fixdetect.parameters.GateParameters.LONGEST_SILENCE;
import static io.fixdetect.parameters.GateParameters.UNRELATED_FAILURES;

import io.fixdetect.gate.odds.FlakeBelief;
import io.fixdetect.model.Tally;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The earlier failures that can show one to be a flake: none of its own branch or streak, and none from before a fix.
 *
 * @param sightings oldest first
 * @param silence the runs since the last of them
 * @param tests over how many tests they are spread
 */
record FailurePast(List<Sighting> sightings, int silence, int tests) {
    /** A symptom that strikes one test after another is taken to have so many within its reach. */
    private static final int TESTS_WITHIN_REACH = 50;

    /** Of the sightings of one test, those that count and are not just a break of the main branch, seen again. */
    static FailurePast of(List<Sighting> all, Predicate<Sighting> counts, RunCounts.Moment now) {
        List<Sighting> onMain = all.stream().filter(Sighting::isOnMain).toList();
        List<Sighting> own = all.stream()
                .filter(sighting ->
                        counts.test(sighting) && onMain.stream().noneMatch(streak -> streak.accountsFor(sighting)))
                .toList();
        return new FailurePast(
                own, own.isEmpty() ? 0 : now.runsSince(own.get(own.size() - 1).at()), 1);
    }

    /** Takes the first sighting of the symptom in each other test. Those of one build are one flake. */
    static FailurePast ofOtherTests(List<Sighting> firsts, Predicate<Sighting> counts, RunCounts.Moment now) {
        Set<Integer> changes = new HashSet<>();
        FailurePast flakes =
                of(firsts, counts.and(sighting -> sighting.showsFlake() && changes.add(sighting.change())), now);
        return new FailurePast(
                flakes.sightings.size() < UNRELATED_FAILURES ? List.of() : flakes.sightings,
                flakes.silence,
                TESTS_WITHIN_REACH);
    }

    /** For code that is older than the latest runs, and so may lack what ended the failures. */
    FailurePast asOf(int mainBuild) {
        int last = sightings.stream().mapToInt(Sighting::until).max().orElse(0);
        return new FailurePast(sightings, Math.min(silence, Math.max(0, mainBuild - last)), tests);
    }

    boolean hasShownFlake() {
        return sightings.stream().anyMatch(Sighting::showsFlake);
    }

    boolean hasSeveralUnrelated() {
        return sightings.stream().filter(Sighting::isUnrelated).count() >= UNRELATED_FAILURES;
    }

    boolean isRecent() {
        return silence <= LONGEST_SILENCE;
    }

    FlakeBelief belief(double unknownFlake) {
        FlakeBelief belief = new FlakeBelief(unknownFlake, !hasShownFlake());
        for (int i = 0; i < sightings.size(); i++) {
            belief.failed(sightings.get(i).streak(), sightings.get(i).isOnMain());
            belief.silence(silenceAfter(i));
        }
        return belief;
    }

    private int silenceAfter(int index) {
        return index == sightings.size() - 1
                ? silence
                : sightings.get(index + 1).at().runsSince(sightings.get(index).at());
    }

    /** The builds from the oldest recent failure on or, if none is recent, from the last. */
    Tally lately() {
        int failed = 0;
        int runs = 0;
        for (int i = sightings.size() - 1; i >= 0 && (failed == 0 || runs + silenceAfter(i) < LONGEST_SILENCE); i--) {
            failed += sightings.get(i).isOnMain() ? sightings.get(i).streak().builds() : 1;
            runs += 1 + silenceAfter(i);
        }
        return new Tally(failed, Math.max(failed, runs));
    }
}
