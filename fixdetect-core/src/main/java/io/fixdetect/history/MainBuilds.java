package io.fixdetect.history;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.model.Build;
import io.fixdetect.state.IntColumn;
import io.fixdetect.state.JobState;
import io.fixdetect.state.StateTable;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/** The builds of the main branch, by index: what they are called and which code they ran. */
public final class MainBuilds {

    private static final int IDS_PER_PAGE = 512;

    private record Ids(List<String> ids) {}

    private static final class Summary {
        private int latest = -1;

        /** The most recently seen of their commits. */
        private int newestCommit = CommitGraph.UNKNOWN;

        private final RecentEdits edits = new RecentEdits();
        private final RoaringBitmap unchanged = new RoaringBitmap();
        private final RoaringBitmap changesUnknown = new RoaringBitmap();
        private final RoaringBitmap maybeOldCode = new RoaringBitmap();
        private final RoaringBitmap whole = new RoaringBitmap();
    }

    private final CommitGraph commits;
    private final Summary summary;
    private final StateTable<Ids> ids;
    private final IntColumn commitOfBuild;
    private final IntColumn buildsSinceSameFiles;

    /** The index of each commit's latest build, plus one. */
    private final IntColumn buildOfCommit;

    public MainBuilds(JobState state, CommitGraph commits) {
        this.commits = commits;
        summary = state.value("builds", Summary.class, Summary::new);
        ids = state.table("buildIds", Ids.class);
        commitOfBuild = new IntColumn(state, "commitOfBuild");
        buildsSinceSameFiles = new IntColumn(state, "sameFiles");
        buildOfCommit = new IntColumn(state, "buildOfCommit");
    }

    /**
     * Adds the next build, and returns what it changed.
     *
     * @param whole whether a test that it lacks did not run
     */
    public ChangedFiles add(Build facts, int commit, boolean whole) {
        int previous = latest() < 0 ? CommitGraph.UNKNOWN : commitOfBuild.get(latest());
        boolean comparable = commit != CommitGraph.UNKNOWN && previous != CommitGraph.UNKNOWN;
        ChangedFiles changes = new ChangedFiles(
                facts.changedFiles(),
                hasBuilt(commit) ? List.of() : facts.commits(),
                comparable && commit == previous,
                comparable && commit != previous);
        int build = ++summary.latest;
        ids.get(build / IDS_PER_PAGE, () -> new Ids(new ArrayList<>())).ids.add(facts.id());
        commitOfBuild.set(build, commit);
        if (commit != CommitGraph.UNKNOWN) {
            buildOfCommit.set(commit, build + 1);
        }
        summary.edits.add(changes.paths());
        buildsSinceSameFiles.set(build, summary.edits.buildsSinceTheSameFiles().orElse(0));
        mark(summary.unchanged, changes.background() == Cue.UNCHANGED);
        mark(summary.changesUnknown, changes.background() == Cue.UNKNOWN);
        mark(summary.maybeOldCode, !commits.follows(commit, summary.newestCommit));
        mark(summary.whole, whole);
        summary.newestCommit = Math.max(summary.newestCommit, commit);
        return changes;
    }

    private void mark(RoaringBitmap builds, boolean holds) {
        if (holds) {
            builds.add(latest());
        }
    }

    /** The index of the latest build, or -1. */
    public int latest() {
        return summary.latest;
    }

    public String id(int build) {
        return ids.find(build / IDS_PER_PAGE).orElseThrow().ids.get(build % IDS_PER_PAGE);
    }

    /** The index of a build, or -1. The latest ones are found soonest. */
    public int indexOf(String id) {
        return IntStream.iterate(latest(), build -> build >= 0, build -> build - 1)
                .filter(build -> id(build).equals(id))
                .findFirst()
                .orElse(-1);
    }

    public List<String> ids() {
        return List.copyOf(IntStream.range(0, (latest() + IDS_PER_PAGE) / IDS_PER_PAGE)
                .mapToObj(page -> ids.find(page).orElseThrow().ids)
                .flatMap(List::stream)
                .toList());
    }

    /** Whether a build's code changed, as the cue for an issue that the change has nothing to do with. */
    public Cue background(int build) {
        if (summary.unchanged.contains(build)) {
            return Cue.UNCHANGED;
        }
        return summary.changesUnknown.contains(build) ? Cue.UNKNOWN : Cue.ELSEWHERE;
    }

    /** The earlier build whose change the given one goes back over. */
    public OptionalInt revisitedBy(int build) {
        int ago = buildsSinceSameFiles.get(build);
        return ago == 0 ? OptionalInt.empty() : OptionalInt.of(build - ago);
    }

    /** How many of the builds from one up to another had all their results. */
    public int wholeBetween(int from, int to) {
        return (int) summary.whole.rangeCardinality(from, to);
    }

    /** The first build from the given one on that had all its results. */
    public int nextWhole(int from) {
        return next(summary.whole, from);
    }

    /** The first build from the given one on that may have gone back to older code. */
    public int nextMaybeOfOldCode(int from) {
        return next(summary.maybeOldCode, from);
    }

    private int next(RoaringBitmap builds, int from) {
        long next = builds.nextValue(from);
        return next < 0 ? latest() + 1 : (int) next;
    }

    public boolean hasBuilt(int commit) {
        return commit != CommitGraph.UNKNOWN && buildOfCommit.get(commit) > 0;
    }

    /** Whether a commit is without the code of the build at some index. */
    public boolean lacks(int commit, int build) {
        return commits.lacks(commit, commitOfBuild.get(build));
    }

    /** The index of the latest build of the nearest commit that the given one is known to descend from. */
    public OptionalInt forkOf(int commit) {
        return commit == CommitGraph.UNKNOWN
                ? OptionalInt.empty()
                : commits.ancestors(commit, this::hasBuilt).stream()
                        .filter(this::hasBuilt)
                        .map(ancestor -> buildOfCommit.get(ancestor) - 1)
                        .max();
    }

    /** Whether a build went back to code older than that of an earlier one. */
    public boolean isOlderThan(int build, int earlier) {
        return summary.maybeOldCode.contains(build) && lacks(commitOfBuild.get(build), earlier);
    }
}
