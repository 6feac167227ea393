package io.fixdetect.benchmarks.accuracy;

import io.fixdetect.FixDetector;
import io.fixdetect.benchmarks.simulation.Job;
import io.fixdetect.model.Event;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import java.util.List;

/** Our detector at its default settings, starting afresh for each job. */
final class FixDetectorRule implements FixRule {
    static final FixRule INSTANCE = new FixDetectorRule();

    private FixDetectorRule() {}

    static List<Issue> issuesOf(Job job) {
        FixDetector detector = FixDetector.inMemory();
        job.replay(detector::record);
        return detector.issues();
    }

    @Override
    public String name() {
        return "fixdetect";
    }

    @Override
    public FixVerdicts rule(Job job) {
        FixVerdicts verdicts = new FixVerdicts();
        for (Issue issue : issuesOf(job)) {
            // Only the location of a fix that still stands is kept.
            if (issue.state() == State.FIXED) {
                int verdict = Integer.parseInt(
                        issue.events().get(issue.events().size() - 1).build());
                issue.change()
                        .ifPresent(fix -> issue.tests()
                                .forEach(test -> verdicts.locate(
                                        test.value(), verdict, Integer.parseInt(fix.likeliestBuild()))));
            }
            for (Event event : issue.events()) {
                if (event.state() == State.FIXED) {
                    issue.tests().forEach(test -> verdicts.add(test.value(), Integer.parseInt(event.build())));
                }
            }
        }
        return verdicts;
    }
}
