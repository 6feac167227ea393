package io.fixdetect.tracking;

import io.fixdetect.changepoint.fix.Cue;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The builds of the main branch, by index: what they are called and which code they ran. */
final class MainBuilds {
    private final Commits commits;
    private final List<String> ids = new ArrayList<>();
    private final List<Integer> commitOfBuild = new ArrayList<>();
    private final List<Cue> backgrounds = new ArrayList<>();

    private final RecentEdits edits = new RecentEdits();

    /** The most recently seen of their commits. */
    private int newest = Commits.UNKNOWN;

    private boolean latestIsNewest = true;
    private OptionalInt revisited = OptionalInt.empty();

    MainBuilds(Commits commits) {
        this.commits = commits;
    }

    void add(String id, int commit, ChangedFiles changes) {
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

    List<String> ids() {
        return ids;
    }

    /** Whether a build's code changed, as the cue for an issue that the change has nothing to do with. */
    Cue background(int build) {
        return backgrounds.get(build);
    }

    /** The index of the latest build, or -1. */
    int latest() {
        return ids.size() - 1;
    }

    /** The earlier build whose change the latest one goes back over. */
    OptionalInt revisited() {
        return revisited;
    }

    int latestCommit() {
        return ids.isEmpty() ? Commits.UNKNOWN : commitOfBuild.get(latest());
    }

    boolean hasBuilt(int commit) {
        return commit != Commits.UNKNOWN && commitOfBuild.contains(commit);
    }

    /** Whether a commit is without the code of the build at some index. */
    boolean lacks(int commit, int build) {
        return commits.lacks(commit, commitOfBuild.get(build));
    }

    /** The index of the latest build whose commit the given one is known to descend from. */
    OptionalInt forkOf(int commit) {
        return IntStream.iterate(latest(), build -> build >= 0, build -> build - 1)
                .filter(build -> commits.descends(commit, commitOfBuild.get(build)))
                .findFirst();
    }

    /** Whether the latest build went back to code older than that of the build at some index. */
    boolean latestLacks(int build) {
        return !latestIsNewest && lacks(latestCommit(), build);
    }

    void writeTo(DataOutput out) throws IOException {
        Wire.writeTexts(out, ids);
        Wire.writeAll(out, commitOfBuild, out::writeInt);
        Wire.writeAll(out, backgrounds, cue -> out.writeByte(cue.ordinal()));
        out.writeInt(newest);
        edits.writeTo(out);
    }

    void restore(DataInput in) throws IOException {
        ids.addAll(Wire.readTexts(in));
        commitOfBuild.addAll(Wire.readAll(in, in::readInt));
        Cue[] cues = Cue.values();
        backgrounds.addAll(Wire.readAll(in, () -> cues[in.readByte()]));
        newest = in.readInt();
        edits.restore(in);
    }
}
