package io.fixdetect.view.text;

import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.model.Weakening;
import java.util.List;
import java.util.Optional;

/** A weakened test in words. As with {@link Sentences}, whoever shows the results must escape them. */
public record WeakeningText(String summary, List<String> lines) {
    private static final int LONGEST_LINE = 160;

    public static Optional<WeakeningText> of(Issue issue) {
        return issue.fixEvidence()
                .weakening()
                .map(found -> new WeakeningText(
                        Words.sentence(describe(found))
                                + (issue.state() == State.WEAKENED
                                        ? " Restore the test, or claim the fix to accept this."
                                        : ""),
                        found.lines().stream()
                                .map(line -> Clip.middle(line, LONGEST_LINE))
                                .toList()));
    }

    /** "commit 0bbcabde1b only loosens a check in 'drains' of PoolTest.java". */
    public static String describe(Weakening found) {
        return "commit " + Words.commit(found.commit()) + " only " + change(found.kind()) + " "
                + (found.test().isEmpty() ? "" : "'" + found.test() + "' of ") + found.path();
    }

    private static String change(Weakening.Kind kind) {
        return switch (kind) {
            case REMOVES_CHECK -> "removes or passes over a check in";
            case LOOSENS_CHECK -> "loosens a check in";
            case SWALLOWS_EXCEPTION -> "swallows an exception in";
            case ADDS_RETRY -> "adds a retry to";
            case STRENGTHENS -> "strengthens";
        };
    }

    public String patch() {
        return String.join("\n", lines);
    }
}
