package io.fixdetect.gate;

import io.fixdetect.history.Wire;
import io.fixdetect.issue.Occurrence;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Finding;
import io.fixdetect.model.MissingTest;
import io.fixdetect.model.Results;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestId;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The latest build of each recent side branch, and for how long each of its failures has lasted there. */
public final class SideBranches {
    private static final int MOST_BRANCHES = 100;

    private record Branch(BuildReview latest, Map<String, Integer> streaks, ChangedSinceFullRun changes) {}

    /** Least recently built first. */
    private final Map<String, Branch> branches = new LinkedHashMap<>();

    public List<BuildReview> latestBuilds() {
        return branches.values().stream().map(Branch::latest).toList();
    }

    /** In how many of a branch's latest builds in a row the test failed in this way. */
    public int streak(String name, Occurrence occurrence) {
        Branch branch = branches.get(name);
        return branch == null ? 0 : branch.streaks.getOrDefault(key(occurrence), 0);
    }

    /** All that a branch has changed, up to and with its next build. */
    public ChangedSinceFullRun changesWith(String name, Build build) {
        Branch branch = branches.get(name);
        ChangedSinceFullRun changes = branch == null ? new ChangedSinceFullRun() : branch.changes;
        changes.add(build);
        return changes;
    }

    public void add(String name, BuildReview review, List<Occurrence> occurrences, ChangedSinceFullRun changes) {
        Map<String, Integer> streaks = new HashMap<>();
        for (Occurrence occurrence : occurrences) {
            if (!occurrence.retries().passed()) {
                streaks.put(key(occurrence), streak(name, occurrence) + 1);
            }
        }
        branches.remove(name);
        branches.put(name, new Branch(review, streaks, changes));
        if (branches.size() > MOST_BRANCHES) {
            branches.remove(branches.keySet().iterator().next());
        }
    }

    private static String key(Occurrence occurrence) {
        return occurrence.group()
                + '\0'
                + occurrence.site().variant()
                + '\0'
                + occurrence.site().test();
    }

    public void writeTo(DataOutput out) throws IOException {
        Wire.writeAll(out, branches.entrySet(), entry -> {
            BuildReview review = entry.getValue().latest;
            Wire.writeText(out, entry.getKey(), review.build());
            Wire.writeResults(out, review.results());
            Wire.writeFlags(out, review.complete(), review.outage());
            Wire.writeAll(out, review.findings(), finding -> write(out, finding));
            Wire.writeAll(
                    out,
                    review.missing(),
                    missing -> Wire.writeText(out, missing.test().value(), missing.variant()));
            out.writeLong(review.repeated());
            Wire.writeAll(out, entry.getValue().streaks.entrySet(), streak -> {
                Wire.writeText(out, streak.getKey());
                out.writeInt(streak.getValue());
            });
            entry.getValue().changes.writeTo(out);
        });
    }

    private static void write(DataOutput out, Finding finding) throws IOException {
        Wire.writeText(out, finding.test().value(), finding.variant());
        out.writeInt(finding.verdict().ordinal());
        out.writeBoolean(finding.passedOnRetry());
        Wire.writeText(out, finding.issue().orElse(""), finding.title());
        Wire.writeInts(out, finding.earlier().failed(), finding.earlier().runs());
    }

    public void restore(DataInput in) throws IOException {
        for (int left = in.readInt(); left > 0; left--) {
            String name = Wire.readText(in);
            String build = Wire.readText(in);
            Results results = Wire.readResults(in);
            BuildReview review = new BuildReview(
                    build,
                    Optional.of(name),
                    false,
                    results,
                    in.readBoolean(),
                    in.readBoolean(),
                    Wire.readAll(in, () -> readFinding(in)),
                    List.of(),
                    Wire.readAll(in, () -> new MissingTest(new TestId(Wire.readText(in)), Wire.readText(in))),
                    in.readLong());
            Map<String, Integer> streaks = new HashMap<>();
            for (int more = in.readInt(); more > 0; more--) {
                streaks.put(Wire.readText(in), in.readInt());
            }
            branches.put(name, new Branch(review, streaks, ChangedSinceFullRun.readFrom(in)));
        }
    }

    private static Finding readFinding(DataInput in) throws IOException {
        return new Finding(
                new TestId(Wire.readText(in)),
                Wire.readText(in),
                Wire.readEnum(in, Finding.Verdict.class),
                in.readBoolean(),
                Optional.of(Wire.readText(in)).filter(id -> !id.isEmpty()),
                Wire.readText(in),
                new Tally(in.readInt(), in.readInt()));
    }
}
