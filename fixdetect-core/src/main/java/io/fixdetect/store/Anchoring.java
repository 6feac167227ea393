package io.fixdetect.store;

import io.fixdetect.model.Attempt;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Issue;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.tracking.Ruling;
import io.fixdetect.tracking.Tracker;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Checks a decision against the history, and ties it to recorded failures. */
final class Anchoring {
    private final Tables tables;
    private final Tracker tracker;
    private final Instant now;

    Anchoring(Tables tables, Tracker tracker, Instant now) {
        this.tables = tables;
        this.tracker = tracker;
        this.now = now;
    }

    Ruling tie(Decision decision) throws SQLException {
        List<Ruling.Anchor> anchors = new ArrayList<>();
        for (Issue issue : subjects(decision)) {
            anchors.add(anchor(issue));
        }
        Place latest = tables.builds().followedBy(0).orElseThrow();
        return new Ruling(decision, anchors, tables.builds().facts(latest).id());
    }

    private List<Issue> subjects(Decision decision) throws SQLException {
        if (decision instanceof Decision.Rename rename) {
            require(tables.tests().catalog().find(rename.from()) >= 0, "no build has a test " + rename.from());
            return tracker.analysis(now).issues().stream()
                    .filter(issue -> issue.tests().contains(rename.from())
                            || issue.tests().contains(rename.to()))
                    .toList();
        }
        Issue issue = issue(((Decision.OnIssue) decision).issue());
        if (decision instanceof Decision.Merge merge) {
            Issue into = issue(merge.into());
            require(!issue.id().equals(into.id()), merge.issue() + " and " + merge.into() + " are the same issue");
            return List.of(issue, into);
        }
        if (decision instanceof Decision.Split split) {
            for (TestId test : split.tests()) {
                require(issue.tests().contains(test), "issue " + issue.id() + " has no test " + test);
            }
            require(split.tests().size() < issue.tests().size(), "a split must leave a test in issue " + issue.id());
        }
        if (decision instanceof Decision.ClaimFix claim && claim.build().isPresent()) {
            String build = claim.build().get();
            int index = issue.timeline().builds().indexOf(build);
            require(index >= 0, "the main branch has no build " + build + "; name none to claim the next one");
            require(index > issue.timeline().start(), "issue " + issue.id() + " had not failed before build " + build);
        }
        return List.of(issue);
    }

    private Issue issue(String id) {
        return tracker.issue(id, now).orElseThrow(() -> new IllegalArgumentException("there is no issue " + id));
    }

    private Ruling.Anchor anchor(Issue issue) throws SQLException {
        Place build = tables.builds().find(issue.lastFailedBuild()).orElseThrow();
        Set<TestId> tests = Set.copyOf(issue.tests());
        // Its own tests first, to save work; the others too, since they are recorded under their old names.
        List<TestRun> runs = tables.load(build).parts().stream()
                .flatMap(part -> part.troubled().stream())
                .sorted(Comparator.comparing(run -> !tests.contains(run.test())))
                .toList();
        for (TestRun run : runs) {
            for (Attempt attempt : run.attempts()) {
                Ruling.Anchor anchor = new Ruling.Anchor(issue.id(), run.test(), attempt.failure());
                if (attempt.outcome().isFailure() && tracker.issueOf(anchor).equals(Optional.of(issue.id()))) {
                    return anchor;
                }
            }
        }
        throw new IllegalStateException("build " + issue.lastFailedBuild() + " has no failure of " + issue.id());
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(problem);
        }
    }
}
