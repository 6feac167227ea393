package io.fixdetect.view.chart;

import io.fixdetect.model.ChangePoint;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Timeline;
import java.util.List;

/** The failure rate that the detector finds for some builds. */
record FittedRate(BuildRange range, double rate) {
    /** The rates before and after the issue's change, or else its one overall rate. None reaches past its last run. */
    static List<FittedRate> of(Issue issue) {
        Timeline timeline = issue.timeline();
        int end = timeline.builds().size();
        while (end > timeline.start() && !timeline.exposed(end - 1)) {
            end--;
        }
        if (issue.change().isEmpty()) {
            return List.of(new FittedRate(
                    new BuildRange(timeline.start(), end), issue.exposures().rate()));
        }
        ChangePoint change = issue.change().get();
        int step = Math.max(0, timeline.builds().lastIndexOf(change.likeliestBuild()));
        // The earlier rate holds only back to the step before this one, which its count of runs locates. The timeline
        // knows nothing of the builds before the first failure, so each of those is taken for a run.
        int from = step;
        for (int runs = 0; from > 0 && runs < change.before().runs(); from--) {
            runs += from <= timeline.start() || timeline.exposed(from - 1) ? 1 : 0;
        }
        return List.of(
                new FittedRate(new BuildRange(from, step), change.before().rate()),
                new FittedRate(
                        new BuildRange(step, Math.max(step, end)),
                        change.after().rate()));
    }
}
