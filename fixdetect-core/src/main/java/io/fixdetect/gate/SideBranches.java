package io.fixdetect.gate;

import io.fixdetect.issue.Occurrence;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.state.JobState;
import io.fixdetect.state.StateTable;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** The latest build of each recent side branch, and for how long each of its failures has lasted there. */
public final class SideBranches {

    private static final int MOST_BRANCHES = 100;

    private record Branch(BuildReview latest, TreeMap<String, Integer> streaks, ChangedSinceFullRun changes) {}

    /** Least recently built first. */
    private record Names(List<String> names) {}

    private final List<String> names;
    private final StateTable<Branch> branches;

    public SideBranches(JobState state) {
        names = state.value("branches", Names.class, () -> new Names(new ArrayList<>())).names;
        branches = state.table("branch", Branch.class);
    }

    public List<BuildReview> latestBuilds() {
        return names.stream()
                .map(name -> branches.find(name).orElseThrow().latest)
                .toList();
    }

    /** In how many of a branch's latest builds in a row the test failed in this way. */
    int streak(String name, Occurrence occurrence) {
        return branches.find(name)
                .map(branch -> branch.streaks.get(key(occurrence)))
                .orElse(0);
    }

    /** All that a branch has changed, up to and with its next build. */
    ChangedSinceFullRun changesWith(String name, Build build) {
        ChangedSinceFullRun changes = branches.find(name).map(Branch::changes).orElseGet(ChangedSinceFullRun::new);
        changes.add(build);
        return changes;
    }

    void add(String name, BuildReview review, List<Occurrence> occurrences, ChangedSinceFullRun changes) {
        TreeMap<String, Integer> streaks = new TreeMap<>();
        for (Occurrence occurrence : occurrences) {
            if (!occurrence.retries().passed()) {
                streaks.put(key(occurrence), streak(name, occurrence) + 1);
            }
        }
        branches.put(name, new Branch(review, streaks, changes));
        names.remove(name);
        names.add(name);
        if (names.size() > MOST_BRANCHES) {
            branches.remove(names.remove(0));
        }
    }

    private static String key(Occurrence occurrence) {
        return occurrence.group()
                + '\0'
                + occurrence.where().variant()
                + '\0'
                + occurrence.where().test();
    }
}
