package io.fixdetect.action;

import io.fixdetect.model.Issue;
import java.util.Comparator;

/**
 * From when an issue is worth a ticket and a message: it has reached either number lately.
 *
 * @param redBuilds builds that it turned red
 * @param retries further attempts that it caused
 */
public record Threshold(int redBuilds, int retries) {
    public static final Threshold USUAL = new Threshold(3, 10);

    public Threshold {
        if (redBuilds < 1 || retries < 1) {
            throw new IllegalArgumentException("a threshold must be at least 1");
        }
    }

    /** An issue that has stopped failing needs nobody, whatever it has cost. */
    public boolean isPassedBy(Issue issue) {
        return issue.state().isFailing()
                && (issue.costs().lately().redBuilds() >= redBuilds
                        || issue.costs().lately().retries() >= retries);
    }

    public static Comparator<Issue> costliestFirst() {
        return Comparator.comparing((Issue issue) -> issue.costs().lately()).reversed();
    }
}
