package io.fixdetect.gate;

import io.fixdetect.history.ShardResults;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.history.Wire;
import io.fixdetect.ingest.format.RepeatedNames;
import io.fixdetect.model.Build;
import io.fixdetect.model.MissingTest;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.roaringbitmap.RoaringBitmap;

/** The tests that the main branch always runs in one variant, with its projects and shards. */
final class ExpectedTests {
    /** The tests of one project, or of none, that were listed and that also ran. */
    private record Project(RecentPresence listed, RecentPresence ran) {
        Project() {
            this(new RecentPresence(), new RecentPresence());
        }
    }

    private final String variant;
    private final TestCatalog catalog;
    private final Map<String, Project> projects = new TreeMap<>();

    /** Those of the latest build. */
    private final Map<String, RecentPresence> shards = new TreeMap<>();

    /** Whether tests have moved between shards, so that only all shards together tell what is missing. */
    private boolean testsMove;

    private ChangedSinceFullRun changes = new ChangedSinceFullRun();

    ExpectedTests(String variant, TestCatalog catalog) {
        this.variant = variant;
        this.catalog = catalog;
    }

    /** What has changed on the main branch since the last build that ran all tests. */
    ChangedSinceFullRun changes() {
        return changes;
    }

    void noteChanges(Build build) {
        changes.add(build);
    }

    RoaringBitmap latestIn(String project) {
        return projects.getOrDefault(project, new Project()).listed.latest();
    }

    /**
     * The tests that a build's parts of this variant have lost. While shards are still to come, those of the shards that
     * are asked for.
     *
     * @param stoppedAt the number of the failed test that a report ended with. Tests are numbered in the order in which they
     *     first ran, and no change excuses those after it, since the runner may have stopped there
     */
    List<MissingTest> missingIn(
            List<ShardResults> parts, Predicate<ShardResults> asked, ChangedSinceFullRun since, int stoppedAt) {
        Set<String> come = parts.stream().map(ShardResults::shard).collect(Collectors.toSet());
        boolean finished = come.containsAll(shards.keySet()) || isUnsplit(come);
        RoaringBitmap ofShards = finished ? new RoaringBitmap() : lackedByShards(parts, asked);
        ShardResults all = ShardResults.join(variant, "", parts, catalog);
        List<MissingTest> missing = new ArrayList<>();
        projects.forEach((name, project) -> {
            // Tests that the reports have begun to give a project have not gone.
            ShardResults now = name.isEmpty() ? all : partOf(name, parts);
            RoaringBitmap absent = absentFrom(now, project);
            if (!finished) {
                absent.and(ofShards);
            }
            if (absent.isEmpty()) {
                return;
            }
            TestRemovals removals = new TestRemovals(catalog, since);
            boolean projectIsGone =
                    now.tests(catalog).isEmpty() && all.tests(catalog).contains(absent);
            // Runners deal the tests out anew when one is added, so what a shard lacks may come with another.
            boolean mayHaveMoved = finished
                    ? (projectIsGone || testsMove || haveMoved(byShard(parts))) && removals.changesConfiguration()
                    : removals.changesConfiguration() || removals.changesTestCode();
            RoaringBitmap removed =
                    mayHaveMoved ? absent.clone() : removals.among(absent, now, project.listed.lately());
            removed.stream().filter(test -> test < stoppedAt).forEach(absent::remove);
            absent.stream()
                    .forEach(test ->
                            missing.add(new MissingTest(catalog.test(test), ShardResults.variantOf(variant, name))));
        });
        return missing;
    }

    /** Whether a build has all its results in one piece, in a job that usually has shards. */
    private boolean isUnsplit(Set<String> come) {
        return come.equals(Set.of("")) && !shards.isEmpty() && !shards.containsKey("");
    }

    private RoaringBitmap absentFrom(ShardResults now, Project project) {
        RoaringBitmap listed = now.tests(catalog);
        RoaringBitmap absent = project.listed.lackedBy(listed);
        List<TestRun> failed = now.troubled().stream()
                .filter(run -> run.result() == Result.FAILED)
                .toList();
        if (!failed.isEmpty() && !now.skipped().isEmpty()) {
            // Some runners that stop at a failure list the rest as skipped.
            absent.or(RoaringBitmap.and(
                    project.ran.lackedBy(RoaringBitmap.andNot(listed, now.skipped())), now.skipped()));
        }
        if (absent.isEmpty()) {
            return absent;
        }
        // The gate judges a set-up that failed, in place of the tests that it kept from running.
        failed.forEach(run -> absent.andNot(catalog.witnesses(catalog.number(run.test()))));
        for (int skipped : now.skipped()) {
            if (!absent.contains(skipped) && catalog.test(skipped).isWholeClass()) {
                absent.andNot(catalog.witnesses(skipped));
            }
        }
        RoaringBitmap tests = new RoaringBitmap();
        absent.stream().filter(test -> !mayComeWithFailuresOnly(test, project)).forEach(tests::add);
        return tests;
    }

    private boolean mayComeWithFailuresOnly(int number, Project project) {
        TestId test = catalog.test(number);
        return test.isNamedAsSetUp()
                || (RepeatedNames.isInvocation(test)
                        && !RepeatedNames.unnumbered(test).equals(test))
                || (test.isWholeClass()
                        && (catalog.witnesses(number).getCardinality() > 1
                                || !project.ran.lately().contains(number)));
    }

    private RoaringBitmap lackedByShards(List<ShardResults> parts, Predicate<ShardResults> asked) {
        RoaringBitmap lacked = new RoaringBitmap();
        Map<String, RoaringBitmap> now = byShard(parts);
        if (!testsMove && !haveMoved(now)) {
            Set<String> names =
                    parts.stream().filter(asked).map(ShardResults::shard).collect(Collectors.toSet());
            shards.forEach((name, shard) -> {
                if (names.contains(name)) {
                    lacked.or(shard.lackedBy(now.getOrDefault(name, new RoaringBitmap())));
                }
            });
        }
        return lacked;
    }

    private boolean haveMoved(Map<String, RoaringBitmap> now) {
        RoaringBitmap before = RoaringBitmap.or(
                shards.values().stream().map(RecentPresence::latest).iterator());
        return now.entrySet().stream()
                .anyMatch(shard -> shards.containsKey(shard.getKey())
                        && RoaringBitmap.intersects(
                                before,
                                RoaringBitmap.andNot(
                                        shard.getValue(),
                                        shards.get(shard.getKey()).latest())));
    }

    private Map<String, RoaringBitmap> byShard(List<ShardResults> parts) {
        Map<String, RoaringBitmap> tests = new TreeMap<>();
        parts.forEach(part -> tests.computeIfAbsent(part.shard(), unused -> new RoaringBitmap())
                .or(part.tests(catalog)));
        return tests;
    }

    private ShardResults partOf(String project, List<ShardResults> parts) {
        return ShardResults.join(
                variant,
                "",
                parts.stream().filter(part -> part.project().equals(project)).toList(),
                catalog);
    }

    /** Takes in a build of the main branch that was meant to run all tests. */
    void learn(List<ShardResults> parts) {
        parts.forEach(part -> projects.computeIfAbsent(part.project(), unused -> new Project()));
        projects.forEach((name, project) -> {
            ShardResults now = partOf(name, parts);
            RoaringBitmap listed = now.tests(catalog);
            // What has only ever failed may be a set-up, so it takes a pass to be expected to run.
            RoaringBitmap ran = now.passed().clone();
            now.troubled().stream()
                    .filter(run -> !run.test().isWholeClass())
                    .forEach(run -> ran.add(catalog.number(run.test())));
            forgetRemoved(project, RoaringBitmap.andNot(project.listed.latest(), listed), now);
            project.listed.add(listed);
            project.ran.add(ran);
        });
        projects.values().removeIf(project -> project.listed.lately().isEmpty());
        Map<String, RoaringBitmap> now = byShard(parts);
        if (!isUnsplit(now.keySet())) {
            testsMove |= haveMoved(now);
            shards.keySet().retainAll(now.keySet());
            now.forEach((name, tests) ->
                    shards.computeIfAbsent(name, unused -> new RecentPresence()).add(tests));
        }
        changes = new ChangedSinceFullRun();
    }

    private void forgetRemoved(Project project, RoaringBitmap gone, ShardResults now) {
        if (gone.isEmpty()) {
            return;
        }
        TestRemovals removals = new TestRemovals(catalog, changes);
        boolean projectIsGone = now.tests(catalog).isEmpty() && projects.size() > 1;
        RoaringBitmap removed = projectIsGone && removals.changesConfiguration()
                ? gone
                : removals.among(gone, now, project.listed.lately());
        project.listed.forget(removed);
        project.ran.forget(removed);
    }

    void writeTo(DataOutput out) throws IOException {
        Wire.writeAll(out, projects.entrySet(), project -> {
            Wire.writeText(out, project.getKey());
            project.getValue().listed.writeTo(out);
            project.getValue().ran.writeTo(out);
        });
        Wire.writeAll(out, shards.entrySet(), shard -> {
            Wire.writeText(out, shard.getKey());
            shard.getValue().writeTo(out);
        });
        out.writeBoolean(testsMove);
        changes.writeTo(out);
    }

    void restore(DataInput in) throws IOException {
        for (int left = in.readInt(); left > 0; left--) {
            Project project = projects.computeIfAbsent(Wire.readText(in), unused -> new Project());
            project.listed.restore(in);
            project.ran.restore(in);
        }
        for (int left = in.readInt(); left > 0; left--) {
            shards.computeIfAbsent(Wire.readText(in), unused -> new RecentPresence())
                    .restore(in);
        }
        testsMove = in.readBoolean();
        changes = ChangedSinceFullRun.readFrom(in);
    }
}
