package io.fixdetect.gate;

import io.fixdetect.issue.Occurrence;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Finding;
import io.fixdetect.model.TestId;
import io.fixdetect.state.JobState;
import io.fixdetect.state.StateTable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;

/** The latest build of each recent side branch, and for how long each of its failures has lasted there. */
public final class SideBranches {
    private static final int MOST_BRANCHES = 100;

    /** A failure that outlasted its retries in so many of the branch's latest builds. */
    record Lasting(FailureLog.Key key, TestId test, int builds) {}

    private record Branch(
            BuildReview latest, String commit, TreeMap<String, Lasting> failures, ChangedSinceFullRun changes) {}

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

    boolean hasBuilt(String name) {
        return names.contains(name);
    }

    /** In how many of a branch's latest builds in a row the test failed in this way. */
    int streak(String name, Occurrence occurrence) {
        return branches.find(name)
                .map(branch -> branch.failures.get(key(occurrence)))
                .map(Lasting::builds)
                .orElse(0);
    }

    /** Those of the branch's latest build, if the given one has the same code. */
    Collection<Lasting> failuresOfSameCode(String name, Build next) {
        return branches.find(name)
                .filter(branch -> next.commit()
                        .map(commit -> Commit.isSame(branch.commit, commit))
                        .orElseGet(() -> next.changedFiles().equals(Optional.of(List.of()))))
                .map(branch -> branch.failures.values())
                .orElse(List.of());
    }

    /** All that a branch has changed, up to and with its next build. */
    ChangedSinceFullRun changesWith(String name, Build build) {
        ChangedSinceFullRun changes = branches.find(name).map(Branch::changes).orElseGet(ChangedSinceFullRun::new);
        changes.add(build);
        return changes;
    }

    void add(
            String name,
            BuildReview review,
            String commit,
            List<FailureVerdicts.Judged> failures,
            ChangedSinceFullRun changes) {
        TreeMap<String, Lasting> lasting = new TreeMap<>();
        for (FailureVerdicts.Judged judged : failures) {
            Finding finding = judged.finding();
            if (!finding.passedOnRetry()) {
                lasting.put(
                        key(judged.failure()),
                        new Lasting(
                                judged.key(), finding.test(), finding.evidence().inARow()));
            }
        }
        branches.put(name, new Branch(review, commit, lasting, changes));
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
