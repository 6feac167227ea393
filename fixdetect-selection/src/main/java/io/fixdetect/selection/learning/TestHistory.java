package io.fixdetect.selection.learning;

import io.fixdetect.source.FileIndex;
import io.fixdetect.source.SourcePath;
import io.fixdetect.source.TestName;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/** What is remembered of one selectable test or class. */
public final class TestHistory {
    /** Per run: half-lives of 3, 15 and 80 runs. */
    private static final double[] FADING = {0.206, 0.045, 0.0086};

    /** Even the rate over all runs lets go of the past, with a half-life of some 700 runs. */
    private static final double KEPT = 0.999;

    /** Passes that every test is credited with, so that one failure in one run is not a rate of 100%. */
    private static final double CREDIT = 10;

    private static final double NEW_DURATION_WEIGHT = 0.3;

    /** Per build: a half-life of 35. */
    private static final double EDITS_KEPT = 0.98;

    private static final int NEVER = -1;

    private final TestName name;
    private String path = "";
    private int[][] terms = {};
    private int tests = 1;
    private double seconds = Double.NaN;
    private int firstSeen = NEVER;
    private int lastEdited;
    private double edits;
    private int lastSeen = NEVER;
    private int lastFailed = NEVER;
    private boolean failedLast;
    private final double[] failureRates = new double[FADING.length];
    private double runs;
    private double blame;
    private double recentBlame;

    TestHistory(String name) {
        this.name = new TestName(name);
    }

    public TestName name() {
        return name;
    }

    /** Of its file; empty if that is not known. */
    public String path() {
        return path;
    }

    /** How many tests it had when it last passed. */
    public int tests() {
        return tests;
    }

    /** NaN if not known. */
    public double seconds() {
        return seconds;
    }

    public boolean isNew() {
        return lastSeen == NEVER;
    }

    /** Whether its latest run failed. */
    public boolean failedLast() {
        return failedLast;
    }

    /** The index of the latest build in which it failed, or -1. */
    public int lastFailed() {
        return lastFailed;
    }

    int lastSeen() {
        return lastSeen;
    }

    int[] terms(PathFeature pathFeature) {
        return terms[pathFeature.ordinal()];
    }

    double failureRate(int window) {
        return failureRates[window];
    }

    double regressionRate() {
        return blame / (runs + CREDIT);
    }

    double recentRegressionRate() {
        return recentBlame;
    }

    void moveTo(String newPath, List<PathTerms> termsByFeature) {
        for (int pathFeature = 0; pathFeature < terms.length; pathFeature++) {
            termsByFeature.get(pathFeature).remove(terms[pathFeature]);
        }
        path = newPath;
        SourcePath source = path.isEmpty() ? SourcePath.ofClass(name.topLevelClass()) : SourcePath.of(path);
        terms = new int[termsByFeature.size()][];
        for (PathFeature pathFeature : PathFeature.values()) {
            terms[pathFeature.ordinal()] =
                    termsByFeature.get(pathFeature.ordinal()).add(pathFeature.termsOf(source));
        }
    }

    boolean isAmong(FileIndex files) {
        return files.contains(path) || !files.filesOf(name).isEmpty();
    }

    /** One over its age in builds; 0 if it may be older than the history. */
    double youth(int build) {
        return firstSeen == 0 ? 0 : 1.0 / (1 + (isNew() ? 0 : build - firstSeen));
    }

    double recentEdits(int build) {
        return edits == 0 ? 0 : edits * StrictMath.pow(EDITS_KEPT, build - lastEdited);
    }

    /** An edit among many is likelier to be a mechanical one. */
    void editedIn(int build, int changedFiles) {
        edits = recentEdits(build) + 1 / Math.sqrt(changedFiles);
        lastEdited = build;
    }

    /** The clock counts the builds that ran all tests. */
    void seenIn(int build, int clock) {
        firstSeen = isNew() ? build : firstSeen;
        lastSeen = clock;
    }

    void add(int build, TestOutcome outcome, double weightOfFailure) {
        failedLast = outcome.failures() > 0;
        if (failedLast) {
            lastFailed = build;
        }
        // A failure can cut a class short, and so says little of its size or duration.
        if (!failedLast || runs == 0) {
            tests = outcome.tests().size();
        }
        if (Double.isNaN(seconds)) {
            seconds = outcome.seconds();
        } else if (!failedLast && !Double.isNaN(outcome.seconds())) {
            seconds += NEW_DURATION_WEIGHT * (outcome.seconds() - seconds);
        }
        for (int window = 0; window < FADING.length; window++) {
            failureRates[window] += FADING[window] * ((failedLast ? 1 : 0) - failureRates[window]);
        }
        runs = KEPT * runs + 1;
        blame = KEPT * blame + outcome.blame() * weightOfFailure;
        recentBlame += FADING[1] * (outcome.blame() - recentBlame);
    }

    void writeTo(DataOutput out) throws IOException {
        out.writeInt(tests);
        out.writeInt(firstSeen);
        out.writeInt(lastEdited);
        out.writeInt(lastSeen);
        out.writeInt(lastFailed);
        out.writeBoolean(failedLast);
        for (double value : failureRates) {
            out.writeDouble(value);
        }
        for (double value : new double[] {edits, seconds, runs, blame, recentBlame}) {
            out.writeDouble(value);
        }
    }

    void restore(DataInput in) throws IOException {
        tests = in.readInt();
        firstSeen = in.readInt();
        lastEdited = in.readInt();
        lastSeen = in.readInt();
        lastFailed = in.readInt();
        failedLast = in.readBoolean();
        for (int window = 0; window < failureRates.length; window++) {
            failureRates[window] = in.readDouble();
        }
        edits = in.readDouble();
        seconds = in.readDouble();
        runs = in.readDouble();
        blame = in.readDouble();
        recentBlame = in.readDouble();
    }
}
