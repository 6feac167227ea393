package io.fixdetect.selection.learning;

import io.fixdetect.model.TestId;
import io.fixdetect.selection.code.Codebase;
import io.fixdetect.source.FileIndex;
import io.fixdetect.store.BinaryFormat;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * All that features are made from. It takes builds one at a time and describes a change before it is told the outcome,
 * so no feature can depend on a later build. Not thread-safe.
 */
public final class FeatureHistory {
    /** A test that this many builds of the whole suite have lacked is taken to be gone. */
    private static final int GONE_AFTER = 100;

    private final Map<String, TestHistory> records = new LinkedHashMap<>();
    private final List<PathTerms> termsByFeature =
            Stream.generate(PathTerms::new).limit(PathFeature.values().length).toList();
    private final RecentChanges changes = new RecentChanges();
    private final Codebase codebase;
    private Set<TestId> awaited = Set.of();
    private String lastBuild = "";
    private int builds;
    private int wholeBuilds;

    public FeatureHistory(Codebase codebase) {
        this.codebase = codebase;
    }

    public int builds() {
        return builds;
    }

    public Optional<String> lastBuild() {
        return builds == 0 ? Optional.empty() : Optional.of(lastBuild);
    }

    /** The tests whose issues waited for confirmation after the last build. */
    public Set<TestId> awaited() {
        return awaited;
    }

    /** Starts a record for a test that has none. */
    public TestHistory recordOf(String name) {
        TestHistory known = records.get(name);
        return known != null ? known : add(name, "");
    }

    private TestHistory add(String name, String formerPath) {
        TestHistory added = new TestHistory(name);
        added.moveTo(codebase.filesOf(added.name()).stream().findFirst().orElse(formerPath), termsByFeature);
        records.put(name, added);
        return added;
    }

    /** Those that still seem to exist. */
    public List<TestHistory> suite() {
        return recent().filter(test -> !hasLostItsFile(test)).toList();
    }

    /** Those that recent builds had, but whose file the codebase lacks. */
    public List<TestHistory> removed() {
        return recent().filter(this::hasLostItsFile).toList();
    }

    private Stream<TestHistory> recent() {
        return records.values().stream().filter(test -> !test.isNew() && wholeBuilds - test.lastSeen() <= GONE_AFTER);
    }

    private boolean hasLostItsFile(TestHistory test) {
        return !test.path().isEmpty() && codebase.lacks(test.path());
    }

    public void learn(TrainingBuild trainingBuild) {
        double weight = trainingBuild.outage() ? 0 : trainingBuild.weightOfFailure();
        List<String> files = trainingBuild.changedFiles().orElse(List.of());
        FileIndex changed = new FileIndex(files);
        for (TestOutcome outcome : trainingBuild.ran()) {
            TestHistory test = recordOf(outcome.name());
            test.add(builds, outcome, weight);
            test.seenIn(builds, wholeBuilds);
            if (!files.isEmpty() && test.isAmong(changed)) {
                test.editedIn(builds, files.size());
            }
        }
        trainingBuild.skipped().forEach(name -> recordOf(name).seenIn(builds, wholeBuilds));
        changes.add(builds, trainingBuild);
        awaited = trainingBuild.awaited();
        lastBuild = trainingBuild.build();
        builds++;
        wholeBuilds += trainingBuild.selected() ? 0 : 1;
    }

    Collection<TestHistory> all() {
        return records.values();
    }

    PathTerms pathTerms(PathFeature pathFeature) {
        return termsByFeature.get(pathFeature.ordinal());
    }

    RecentChanges changes() {
        return changes;
    }

    public void writeTo(DataOutput out) throws IOException {
        out.writeInt(builds);
        out.writeInt(wholeBuilds);
        BinaryFormat.writeText(out, lastBuild);
        BinaryFormat.writeAll(out, new TreeSet<>(awaited), test -> BinaryFormat.writeText(out, test.value()));
        BinaryFormat.writeAll(out, records.values(), test -> {
            BinaryFormat.writeText(out, test.name().name());
            BinaryFormat.writeText(out, test.path());
            test.writeTo(out);
        });
        changes.writeTo(out);
    }

    /** A test keeps its saved path unless the codebase knows a better one. */
    public static FeatureHistory readFrom(DataInput in, Codebase codebase) throws IOException {
        FeatureHistory featureHistory = new FeatureHistory(codebase);
        featureHistory.builds = in.readInt();
        featureHistory.wholeBuilds = in.readInt();
        featureHistory.lastBuild = BinaryFormat.readText(in);
        featureHistory.awaited = Set.copyOf(BinaryFormat.readAll(in, () -> new TestId(BinaryFormat.readText(in))));
        for (int left = in.readInt(); left > 0; left--) {
            featureHistory
                    .add(BinaryFormat.readText(in), BinaryFormat.readText(in))
                    .restore(in);
        }
        featureHistory.changes.restore(in);
        return featureHistory;
    }
}
