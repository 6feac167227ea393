package io.fixdetect.selection;

import io.fixdetect.selection.learning.Feature;
import io.fixdetect.selection.learning.FeatureTable;
import io.fixdetect.view.text.Words;
import java.util.ArrayList;
import java.util.List;

/** Puts into words what speaks for a test. These are facts that the model sees, not its own account of its weights. */
final class SelectionReasons {
    /** Likeness under this is mostly one common word. */
    private static final double NOTABLE = 0.2;

    private static final int RECENT_BUILDS = 200;
    private static final int MOST_FACTS = 3;

    private SelectionReasons() {}

    /** The place counts from 1. */
    static String of(CandidateTests candidateTests, int row, int place, boolean selected) {
        return switch (candidateTests.standing(row)) {
            case NEW -> "new";
            case CHANGED -> "changed";
            case AWAITED -> "its issue waits for confirmation";
            case UNAFFECTED -> selected ? "kept, so that some test runs" : "does not depend on the change";
            case CANDIDATE -> {
                List<String> facts = facts(candidateTests.table(), row);
                yield (selected ? "ranked " : "left out, ranked ")
                        + Words.number(place)
                        + (facts.isEmpty() ? "" : ": " + String.join("; ", facts));
            }
        };
    }

    private static List<String> facts(FeatureTable table, int row) {
        List<String> facts = new ArrayList<>();
        if (table.get(row, Feature.CLOSENESS) > 0) {
            int distance = table.distance(row);
            facts.add(distance == 1 ? "uses changed code" : "depends on the change in " + distance + " steps");
        }
        if (table.get(row, Feature.SHARED_NAME) > NOTABLE) {
            facts.add("named like a changed file");
        }
        if (table.get(row, Feature.RECENCY) >= 1.0f / RECENT_BUILDS) {
            long ago = Math.round(1.0 / table.get(row, Feature.RECENCY));
            facts.add(ago == 1 ? "failed in the latest build" : "failed " + ago + " builds ago");
        }
        if (table.get(row, Feature.CO_FAILURES) > 0) {
            facts.add("has failed with related changes");
        }
        if (table.get(row, Feature.SHARED_PACKAGES) > NOTABLE || table.get(row, Feature.SHARED_MODULES) > NOTABLE) {
            facts.add("near a changed file");
        }
        if (facts.isEmpty() && table.get(row, Feature.RATE_BY_FOLDER) > 0) {
            facts.add("tests in its folder have failed");
        }
        return facts.subList(0, Math.min(MOST_FACTS, facts.size()));
    }
}
