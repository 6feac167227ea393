package io.fixdetect.release010;

import io.fixdetect.FixDetector;
import io.fixdetect.StoredDetector;
import io.fixdetect.changepoint.Change;
import io.fixdetect.changepoint.Cost;
import io.fixdetect.changepoint.EDivisive;
import io.fixdetect.changepoint.Objective;
import io.fixdetect.changepoint.Segmentation;
import io.fixdetect.changepoint.Segmenter;
import io.fixdetect.changepoint.Series;
import io.fixdetect.changepoint.online.Family;
import io.fixdetect.changepoint.online.Monitor;
import io.fixdetect.ingest.History;
import io.fixdetect.ingest.Reports;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Gate;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Report;
import io.fixdetect.selection.Goal;
import io.fixdetect.selection.Past;
import io.fixdetect.selection.Plan;
import io.fixdetect.selection.Selector;
import io.fixdetect.selection.Trainer;
import io.fixdetect.selection.Training;
import io.fixdetect.selection.code.Codebase;
import io.fixdetect.selection.output.Listing;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The programs in the docs of release 0.1.0, to the letter. They name relative paths, so they run in a JVM of their own. */
public final class DocumentedPrograms {
    private DocumentedPrograms() {}

    public static void main(String[] args) throws Exception {
        Example.main(args);
        selection();
        library();
        double[] milliseconds = IntStream.range(0, 100)
                .mapToDouble(i -> (i < 60 ? 100 : 130) + i * 7 % 5)
                .toArray();
        FixDetector detector = FixDetector.inMemory();
        History.read(Path.of("examples/history"), detector::record, System.err::println);
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        changePoints(
                milliseconds,
                List.of(Series.of(milliseconds)),
                detector.issues().get(0),
                100,
                new DataOutputStream(saved));
        System.out.println("monitor: "
                + Monitor.readFrom(new DataInputStream(new ByteArrayInputStream(saved.toByteArray())))
                        .seen());
    }

    // spotless:off
    private static void selection() throws Exception {
        Past past = Past.of(FixDetector.stored(Path.of("ci.db")));
        Training training = Trainer.train(past, Codebase.UNKNOWN, Plan.of(Goal.budget(Goal.Cost.TESTS, 0.33)));
        try (Selector selector = Selector.of(training.model().orElseThrow(), Codebase.UNKNOWN)) {
            selector.catchUp(past);
            System.out.print(Listing.INCLUDES.of(selector.select(List.of("src/main/java/shop/Pool.java"))));
        }
    }

    private static void library() throws Exception {
        StoredDetector detector = FixDetector.stored(Path.of("ci.db"));
        Report report = Reports.read(List.of(Path.of("target/surefire-reports")), System.err::println);
        BuildReview review = detector.record(Build.builder("212", 212)
                .commit("9f2c1e7")
                .changedFiles(List.of("src/main/java/shop/Pool.java"))
                .report(report)
                .build());
        review.transitions().forEach(change -> System.out.println(change.title() + " is now " + change.to()));
        boolean green = new Gate(Set.of(Gate.Condition.NEW, Gate.Condition.REOPENED)).passes(review);
        System.out.println("green: " + green);
    }

    private static void changePoints(
            double[] milliseconds, List<Series> manySeries, Issue issue, double latency, DataOutput out)
            throws Exception {
        Segmentation found = Segmenter.automatic().segment(milliseconds);
        List<Segmentation> each = Segmenter.exact(Objective.of(Cost.poisson())).segmentAll(manySeries); // in parallel
        List<Change> ofIssue =
                new EDivisive().segment(Series.of(issue.timeline())).changes();

        Monitor monitor = Monitor.focus(Family.gaussian(2.5));
        monitor.add(latency).ifPresent(alarm -> System.out.println(alarm.direction() + " since " + alarm.index()));
        monitor.writeTo(out); // a few kilobytes, for Monitor.readFrom
        System.out.println("changes: " + found.changes().get(0).index() + ", " + each.size() + ", " + ofIssue.size());
    }
    // spotless:on
}
