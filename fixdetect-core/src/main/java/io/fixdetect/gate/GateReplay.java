package io.fixdetect.gate;

import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Gate;
import io.fixdetect.model.TestId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a gate would have done to a history. It is given the review of each build, in order. */
public final class GateReplay {
    /** A failure that goes on for so many builds in a row is taken for a break. Flakes seldom do. */
    public static final int LASTING_BUILDS = 3;

    /**
     * One build.
     *
     * @param red whether a test failed in it, and passed no retry
     * @param failuresExcused whether none of its failures stops it, although missing tests or reports still may
     */
    public record Outcome(String build, boolean red, boolean passed, boolean failuresExcused) {}

    /**
     * A failure that did not stop its first build, and then lasted.
     *
     * @param builds in how many builds of its branch in a row it came, with the first
     */
    public record Missed(String build, Optional<String> branch, Finding first, int builds) {}

    private record Key(Optional<String> sideBranch, TestId test, String variant, String title) {}

    private final Gate gate;
    private final List<Outcome> outcomes = new ArrayList<>();
    private final List<Missed> missed = new ArrayList<>();
    private final Map<Key, Integer> goingOn = new HashMap<>();

    public GateReplay(Gate gate) {
        this.gate = gate;
    }

    public void add(BuildReview review) {
        List<Finding> failed = review.findings().stream()
                .filter(finding -> !finding.passedOnRetry())
                .toList();
        outcomes.add(new Outcome(
                review.build(),
                review.outage() || !failed.isEmpty(),
                gate.passes(review),
                !review.outage() && gate.blockers(review).isEmpty()));
        for (Finding finding : failed) {
            Key key = new Key(
                    review.branch().filter(unused -> !review.main()),
                    finding.test(),
                    finding.variant(),
                    finding.title());
            int inARow = finding.evidence().inARow();
            if (inARow > 1) {
                Optional.ofNullable(goingOn.get(key)).ifPresent(index -> {
                    Missed start = missed.get(index);
                    missed.set(index, new Missed(start.build, start.branch, start.first, inARow));
                });
            } else if (finding.verdict() == Finding.Verdict.KNOWN_FLAKY) {
                goingOn.put(key, missed.size());
                missed.add(new Missed(review.build(), key.sideBranch, finding, 1));
            } else {
                goingOn.remove(key);
            }
        }
    }

    public List<Outcome> outcomes() {
        return List.copyOf(outcomes);
    }

    public long redBuilds() {
        return outcomes.stream().filter(Outcome::red).count();
    }

    public long turnedGreen() {
        return outcomes.stream()
                .filter(outcome -> outcome.red && outcome.passed)
                .count();
    }

    /** The red builds whose failures it excuses, and that it stops for missing tests or reports. */
    public long heldByMissingResults() {
        return outcomes.stream()
                .filter(outcome -> outcome.red && outcome.failuresExcused && !outcome.passed)
                .count();
    }

    /** As for missing tests or a new flake. */
    public long turnedRed() {
        return outcomes.stream()
                .filter(outcome -> !outcome.red && !outcome.passed)
                .count();
    }

    /** The failures that it excused as flakes and that then went on, oldest first. */
    public List<Missed> missed() {
        return missed.stream()
                .filter(failure -> failure.builds >= LASTING_BUILDS)
                .toList();
    }
}
