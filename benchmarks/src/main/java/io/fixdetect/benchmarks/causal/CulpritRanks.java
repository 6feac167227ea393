package io.fixdetect.benchmarks.causal;

import io.fixdetect.model.Blame;
import io.fixdetect.model.Suspect;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Where one way of blaming puts the guilty commit and the guilty method. */
record CulpritRanks(Rank commit, Rank method) {
    static CulpritRanks of(Blame blame, Project.SimulatedCommit guilty, Bug bug) {
        return new CulpritRanks(
                Rank.in(
                        blame.commits().stream()
                                .map(suspect -> suspect.commit().subject())
                                .toList(),
                        guilty.name()),
                Rank.in(
                        blame.methods().stream().map(Suspect::name).toList(),
                        bug.faulty().toString()));
    }

    /** All that the build of the first failure changed, in no order. */
    static CulpritRanks ofFirstFailingBuild(Project project, Project.BugRuns one) {
        List<Project.SimulatedCommit> changes = project.changesIn(one.failed().nextSetBit(0));
        return new CulpritRanks(
                Rank.among(changes, one.guilty().orElseThrow()),
                Rank.among(
                        changes.stream()
                                .flatMap(change -> change.methods().stream())
                                .distinct()
                                .toList(),
                        one.bug().faulty()));
    }

    /** The frames from the top, and the latest commits to the top frame's file up to the first failure. */
    static CulpritRanks ofTopFrame(Project project, Project.BugRuns one) {
        String file = one.bug().trace().get(0).path();
        Predicate<Project.SimulatedCommit> touches = change ->
                change.methods().stream().anyMatch(method -> method.path().equals(file));
        List<Project.SimulatedCommit> latestFirst = new ArrayList<>();
        for (int build = 0; build <= one.failed().nextSetBit(0); build++) {
            project.changesIn(build).stream().filter(touches).forEach(change -> latestFirst.add(0, change));
        }
        return new CulpritRanks(
                Rank.in(latestFirst, one.guilty().orElseThrow()),
                Rank.in(one.bug().trace(), one.bug().faulty()));
    }
}
