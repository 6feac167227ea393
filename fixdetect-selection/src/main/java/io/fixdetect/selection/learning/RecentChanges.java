package io.fixdetect.selection.learning;

import io.fixdetect.store.BinaryFormat;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The latest changes: how often each file is among them, and which tests they broke. */
final class RecentChanges {
    private static final int KEPT = 1500;
    private static final double HALF_LIFE = 400;

    /** A change that breaks more tests than this says nothing of any one of them. */
    private static final int MOST_BROKEN = 1000;

    /** The weight of a like change that broke nothing. Without it, one faintly like change would count in full. */
    private static final double DOUBT = 0.1;

    /** Changes that every file and extension is credited with. */
    private static final double CREDIT = 10;

    private final Deque<PastChange> changes = new ArrayDeque<>();
    private final Map<String, Integer> byFile = new HashMap<>();
    private final Map<String, Integer> byExtension = new HashMap<>();
    private final Map<String, Integer> faultyByExtension = new HashMap<>();

    void add(int build, TrainingBuild trainingBuild) {
        List<String> files = trainingBuild.changedFiles().orElse(List.of());
        if (files.isEmpty() || trainingBuild.outage()) {
            return;
        }
        Map<String, Double> blame = new TreeMap<>();
        double weight = trainingBuild.weightOfFailure();
        trainingBuild.ran().stream()
                .filter(outcome -> outcome.blame() > 0)
                .forEach(outcome -> blame.put(outcome.name(), weight * outcome.blame()));
        if (blame.size() <= MOST_BROKEN) {
            add(new PastChange(build, files, blame));
        }
    }

    private void add(PastChange change) {
        changes.add(change);
        count(change, 1);
        if (changes.size() > KEPT) {
            count(changes.remove(), -1);
        }
    }

    private void count(PastChange change, int step) {
        change.files().forEach(file -> count(byFile, file, step));
        for (String extension : change.extensions()) {
            count(byExtension, extension, step);
            if (!change.blame().isEmpty()) {
                count(faultyByExtension, extension, step);
            }
        }
    }

    private static void count(Map<String, Integer> counts, String key, int step) {
        counts.merge(key, step, (old, more) -> old + more == 0 ? null : old + more);
    }

    /** The share of changes that touched the most often changed of some files. */
    double churn(List<String> files) {
        return files.stream()
                        .mapToInt(file -> byFile.getOrDefault(file, 0))
                        .max()
                        .orElse(0)
                / (changes.size() + CREDIT);
    }

    /** The share of changes that broke something, for the worst of some extensions. An unseen one is average. */
    double riskOf(Set<String> extensions) {
        double usual =
                changes.stream().filter(change -> !change.blame().isEmpty()).count() / (changes.size() + 1.0);
        return extensions.stream()
                .mapToDouble(extension -> (faultyByExtension.getOrDefault(extension, 0) + CREDIT * usual)
                        / (byExtension.getOrDefault(extension, 0) + CREDIT))
                .max()
                .orElse(0);
    }

    /** For each test, how often it failed with the faulty changes, weighted by how like this one they were. */
    Map<String, Double> coFailures(List<String> files, int build) {
        Map<String, Double> profile = PastChange.profileOf(files);
        Map<String, Double> rates = new TreeMap<>();
        double all = DOUBT;
        for (PastChange change : changes) {
            double similarity = change.likenessTo(profile);
            if (similarity > 0) {
                double weight = similarity * similarity * StrictMath.pow(0.5, (build - change.build()) / HALF_LIFE);
                change.blame().forEach((test, blame) -> rates.merge(test, weight * blame, Double::sum));
                all += weight;
            }
        }
        double total = all;
        rates.replaceAll((test, sum) -> sum / total);
        return rates;
    }

    void writeTo(DataOutput out) throws IOException {
        BinaryFormat.writeAll(out, changes, change -> change.writeTo(out));
    }

    void restore(DataInput in) throws IOException {
        BinaryFormat.readAll(in, () -> PastChange.readFrom(in)).forEach(this::add);
    }
}
