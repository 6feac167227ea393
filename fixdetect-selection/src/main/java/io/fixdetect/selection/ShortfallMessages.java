package io.fixdetect.selection;

import io.fixdetect.view.text.Words;
import java.util.Optional;
import java.util.OptionalDouble;

/** Says why no model can be made. */
final class ShortfallMessages {
    private static final int LEAST_BUILDS = 20;
    private static final int LEAST_FAULTY_BUILDS = 5;

    private ShortfallMessages() {}

    static Optional<String> ofHistory(int builds, int faultyBuilds) {
        return builds >= LEAST_BUILDS && faultyBuilds >= LEAST_FAULTY_BUILDS
                ? Optional.empty()
                : Optional.of("there is too little history: " + Words.count(builds, "build") + " to fit on, "
                        + Words.number(faultyBuilds) + " with a failure to learn from; it takes " + LEAST_BUILDS
                        + " and " + LEAST_FAULTY_BUILDS);
    }

    /** Takes what the widest selection caught. */
    static String ofTarget(Goal goal, Catch caught) {
        return tooFew(goal.changes(), caught.changes(), "faulty change")
                .or(() -> tooFew(goal.failures(), caught.failures(), "failing test"))
                .or(() -> missed(goal.changes(), caught.changes(), "faulty change"))
                .or(() -> missed(goal.failures(), caught.failures(), "failing test"))
                .orElseThrow();
    }

    private static Optional<String> tooFew(OptionalDouble target, Recall recall, String noun) {
        if (target.orElse(0) <= recall.mostProvable()) {
            return Optional.empty();
        }
        long worth = (long) recall.independent();
        return Optional.of("the history is too small to show " + Words.share(target.getAsDouble()) + " of " + noun
                + "s: the held-out builds have " + Words.number(recall.of())
                + (worth < recall.of() ? ", worth " + Words.count(worth, "independent one") : "")
                + ", which can show " + Words.confidence(recall.mostProvable()) + " at most; it takes "
                + Words.number(Recall.neededFor(target.getAsDouble())));
    }

    private static Optional<String> missed(OptionalDouble target, Recall recall, String noun) {
        return target.orElse(0) <= recall.low()
                ? Optional.empty()
                : Optional.of("the target of " + Words.share(target.getAsDouble()) + " of " + noun
                        + "s is not met: the widest selection allowed catches "
                        + Words.number(Math.round(recall.caught()))
                        + " of " + Words.number(recall.of()) + ", which shows only " + Words.confidence(recall.low()));
    }
}
