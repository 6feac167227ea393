package io.fixdetect.history;

import io.fixdetect.changepoint.fix.Cue;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The builds of the main branch, by index: what they are called and which code they ran. */
public final class MainBuilds {
    private final CommitGraph commits;
    private final List<String> ids = new ArrayList<>();
    private final List<Integer> commitOfBuild = new ArrayList<>();
    private final List<Cue> backgrounds = new ArrayList<>();

    private final RecentEdits edits = new RecentEdits();

    /** The most recently seen of their commits. */
    private int newest = CommitGraph.UNKNOWN;

    private boolean latestIsNewest = true;
    private OptionalInt revisited = OptionalInt.empty();

    public MainBuilds(CommitGraph commits) {
        this.commits = commits;
    }

    public void add(String id, int commit, ChangedFiles changes) {
        backgrounds.add(changes.background());
        ids.add(id);
        edits.add(changes.paths());
        revisited = edits.buildsSinceTheSameFiles().stream()
                .map(ago -> latest() - ago)
                .findFirst();
        commitOfBuild.add(commit);
        latestIsNewest = commits.follows(commit, newest);
        newest = Math.max(newest, commit);
    }

    public List<String> ids() {
        return ids;
    }

    /** Whether a build's code changed, as the cue for an issue that the change has nothing to do with. */
    public Cue background(int build) {
        return backgrounds.get(build);
    }

    /** The index of the latest build, or -1. */
    public int latest() {
        return ids.size() - 1;
    }

    /** The earlier build whose change the latest one goes back over. */
    public OptionalInt revisited() {
        return revisited;
    }

    public int latestCommit() {
        return ids.isEmpty() ? CommitGraph.UNKNOWN : commitOfBuild.get(latest());
    }

    public boolean hasBuilt(int commit) {
        return commit != CommitGraph.UNKNOWN && commitOfBuild.contains(commit);
    }

    /** Whether a commit is without the code of the build at some index. */
    public boolean lacks(int commit, int build) {
        return commits.lacks(commit, commitOfBuild.get(build));
    }

    /** The index of the latest build whose commit the given one is known to descend from. */
    public OptionalInt forkOf(int commit) {
        return IntStream.iterate(latest(), build -> build >= 0, build -> build - 1)
                .filter(build -> commits.descends(commit, commitOfBuild.get(build)))
                .findFirst();
    }

    /** Whether the latest build went back to code older than that of the build at some index. */
    public boolean latestLacks(int build) {
        return !latestIsNewest && lacks(latestCommit(), build);
    }

    public void writeTo(DataOutput out) throws IOException {
        Wire.writeTexts(out, ids);
        Wire.writeAll(out, commitOfBuild, out::writeInt);
        Wire.writeAll(out, backgrounds, cue -> out.writeByte(cue.ordinal()));
        out.writeInt(newest);
        edits.writeTo(out);
    }

    public void restore(DataInput in) throws IOException {
        ids.addAll(Wire.readTexts(in));
        commitOfBuild.addAll(Wire.readAll(in, in::readInt));
        Cue[] cues = Cue.values();
        backgrounds.addAll(Wire.readAll(in, () -> cues[in.readByte()]));
        newest = in.readInt();
        edits.restore(in);
    }
}
