package io.fixdetect.gate.odds;

import io.fixdetect.model.Evidence.TestChange;
import io.fixdetect.model.Suspect.Overlap;
import java.util.List;
import java.util.Optional;

/**
 * How often the changes of one job break a test, and how often it meets a flake that it did not know. It learns that
 * from the probabilities that it has given to earlier failures, which is expectation maximisation, one build at a time.
 */
public final class BreakRates {
    /** A change reaches few tests of a small suite too, so that counts as one of so many. */
    private static final int FEWEST_TESTS = 200;

    /** The usual shares count as so many builds, and a build's lesson fades over so many. */
    private static final double PRIOR_BUILDS = 30;

    private static final double REMEMBERED_BUILDS = 1000;

    /** The usual share of a side branch's changes that break a test which they touch. As many break another. */
    private static final double USUAL_ON_SIDE = 0.04;

    /** The same on the main branch, which most changes reach after they have been tested. */
    private static final double USUAL_ON_MAIN = 0.01;

    private static final double USUAL_UNKNOWN_FLAKES = 0.03;
    private static final double MOST_LIKELY = 0.5;

    /** How many builds had something, of how many, with the older ones fading. */
    private static final class Share {
        private double had;
        private double builds;

        void add(double probability) {
            had += probability - had / REMEMBERED_BUILDS;
            builds += 1 - builds / REMEMBERED_BUILDS;
        }

        double value(double usual) {
            return (had + PRIOR_BUILDS * usual) / (builds + PRIOR_BUILDS);
        }
    }

    private record Branches(Share touched, Share untouched, double usual) {}

    private final Branches main = new Branches(new Share(), new Share(), USUAL_ON_MAIN);
    private final Branches side = new Branches(new Share(), new Share(), USUAL_ON_SIDE);
    private final Share unknownFlakes = new Share();
    private long tests = FEWEST_TESTS;

    /** What a change has to do with one test. The overlap is absent if the changed files are not known. */
    public record Contact(Optional<Overlap> overlap, TestChange test) {
        public boolean touches() {
            return test != TestChange.NONE
                    || overlap.filter(known -> known.compareTo(Overlap.TRACE) >= 0)
                            .isPresent();
        }
    }

    /** The chance that a change breaks one test. */
    public double breakChance(Contact contact, boolean onMain) {
        Branches own = onMain ? main : side;
        double chance = contact.touches()
                ? ofTouchedTest(contact) * own.touched.value(own.usual) / USUAL_ON_SIDE
                : againstAverageTest(contact) * own.untouched.value(own.usual) / tests;
        return Math.min(MOST_LIKELY, chance);
    }

    /** On a usual side branch. A change touches two or three tests, and new ones are the likeliest to be wrong. */
    private static double ofTouchedTest(Contact contact) {
        if (contact.test == TestChange.ADDED) {
            return 0.1;
        }
        return switch (contact.overlap.orElse(Overlap.TEST)) {
            case METHOD -> 0.06;
            case SUBJECT -> 0.02;
            case TRACE -> 0.015;
            case TEST, NEARBY, NONE, DOCS -> 0.03;
        };
    }

    private static double againstAverageTest(Contact contact) {
        return contact.overlap
                .map(overlap -> overlap == Overlap.NEARBY ? 4 : overlap == Overlap.DOCS ? 0.05 : 0.7)
                .orElse(2.0);
    }

    /** The chance that one test fails by a flake that it has not shown. */
    public double unknownFlakeChance() {
        return unknownFlakes.value(USUAL_UNKNOWN_FLAKES) / tests;
    }

    /** A failure that began in the build that is learned from. */
    public record Lesson(Contact contact, Odds odds) {}

    /** Takes in a build that ran so many tests. Its failures may all have one cause, so it counts as one at most. */
    public void learn(List<Lesson> failures, boolean onMain, boolean changesCode, long ran) {
        tests = Math.max(tests, ran);
        // Among the many breaks of side branches, a first failure of a flake cannot be told from one more.
        if (onMain) {
            unknownFlakes.add(Math.min(
                    1,
                    failures.stream()
                            .mapToDouble(failure -> failure.odds.unknownFlake())
                            .sum()));
        }
        if (changesCode) {
            Branches own = onMain ? main : side;
            own.touched.add(likeliest(failures, true));
            own.untouched.add(likeliest(failures, false));
        }
    }

    private static double likeliest(List<Lesson> failures, boolean touched) {
        return failures.stream()
                .filter(failure -> failure.contact.touches() == touched)
                .mapToDouble(failure -> failure.odds.change())
                .max()
                .orElse(0);
    }
}
