package io.fixdetect.store.jdbc;

import io.fixdetect.history.BranchNames;
import io.fixdetect.model.Build;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** What is known of each build apart from its results. */
final class BuildTable {
    private static final String NEWEST_FIRST = "SELECT position, seq FROM builds ORDER BY position DESC, seq DESC";

    private final Sql sql;

    BuildTable(Sql sql) {
        this.sql = sql;
    }

    /** Adds a build, or adds what it knows to the one recorded under its id. */
    Place put(Build build) throws SQLException {
        Optional<Place> known = find(build.id());
        Build facts = known.isPresent() ? merge(facts(known.get()), build) : build;
        sql.update(
                """
                INSERT INTO builds VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, 0, ?9) ON CONFLICT (id) DO UPDATE SET
                position = ?2, time = ?3, commit_id = ?4, parents = ?5, branch = ?6, changed_files = ?7, commits = ?8, base = ?9, thinned = 0""",
                facts.id(),
                facts.order(),
                facts.time().map(Instant::toString).orElse(null),
                facts.commit().orElse(null),
                Blobs.ofTexts(facts.parents()),
                facts.branch().orElse(null),
                facts.changedFiles().isPresent()
                        ? Blobs.ofTexts(facts.changedFiles().get())
                        : null,
                facts.commits().isEmpty() ? null : CommitBlobs.encode(facts.commits()),
                facts.base().orElse(null));
        return find(build.id()).orElseThrow();
    }

    private static Build merge(Build recorded, Build given) {
        Optional<String> old = recorded.branch().map(BranchNames::plain);
        Optional<String> next = given.branch().map(BranchNames::plain);
        // A build without a branch counts as one of the main branch, so a side branch must not take it over either.
        if (next.isPresent() && !(old.isPresent() ? old.equals(next) : BranchNames.isUsualMain(next.get()))) {
            throw new IllegalArgumentException("build " + given.id() + " is already recorded "
                    + old.map(name -> "on branch " + name).orElse("without a branch") + "; give the build of "
                    + next.get() + " an id of its own, such as " + next.get() + "-" + given.id());
        }
        return given.toBuilder()
                .time(given.time().or(recorded::time).orElse(null))
                .commit(given.commit().or(recorded::commit).orElse(null))
                .parents(given.parents().isEmpty() ? recorded.parents() : given.parents())
                .branch(given.branch().or(recorded::branch).orElse(null))
                .base(given.base().or(recorded::base).orElse(null))
                .changedFiles(given.changedFiles().or(recorded::changedFiles).orElse(null))
                .commits(given.commits().isEmpty() ? recorded.commits() : given.commits())
                .build();
    }

    Build facts(Place place) throws SQLException {
        return sql.first(
                        "SELECT * FROM builds WHERE seq = ?",
                        row -> {
                            String time = row.getString("time");
                            byte[] changedFiles = row.getBytes("changed_files");
                            byte[] commits = row.getBytes("commits");
                            return Build.builder(row.getString("id"), row.getLong("position"))
                                    .time(time == null ? null : Instant.parse(time))
                                    .commit(row.getString("commit_id"))
                                    .parents(Blobs.texts(row.getBytes("parents")))
                                    .branch(row.getString("branch"))
                                    .base(row.getString("base"))
                                    .changedFiles(changedFiles == null ? null : Blobs.texts(changedFiles))
                                    .commits(commits == null ? List.of() : CommitBlobs.decode(commits))
                                    .build();
                        },
                        place.seq())
                .orElseThrow();
    }

    Optional<Place> find(String id) throws SQLException {
        return sql.first("SELECT position, seq FROM builds WHERE id = ?", Place::of, id);
    }

    /** Of the latest build of the same branch that comes before the given one and names a commit. */
    Optional<String> commitBefore(Build build) throws SQLException {
        record Earlier(Place place, String commit, String branch) {}
        String branch = BranchNames.line(build.branch().orElse(""));
        Place place = new Place(build.order(), find(build.id()).map(Place::seq).orElse(Long.MAX_VALUE));
        while (true) {
            Optional<Earlier> earlier = sql.first(
                    """
                    SELECT position, seq, commit_id, coalesce(branch, '') AS branch FROM builds
                    WHERE commit_id NOT NULL AND id <> ? AND (position, seq) < (?, ?) ORDER BY position DESC, seq DESC LIMIT 1""",
                    row -> new Earlier(Place.of(row), row.getString("commit_id"), row.getString("branch")),
                    build.id(),
                    place.position(),
                    place.seq());
            if (earlier.isEmpty() || BranchNames.line(earlier.get().branch).equals(branch)) {
                return earlier.map(Earlier::commit);
            }
            place = earlier.get().place;
        }
    }

    /** The commits of the builds on branches that a test accepts; no branch is the empty name. */
    Set<String> commitsOf(Predicate<String> branches) throws SQLException {
        Set<String> commits = new HashSet<>();
        sql.each("SELECT commit_id, coalesce(branch, '') FROM builds WHERE commit_id NOT NULL", row -> {
            if (branches.test(row.getString(2))) {
                commits.add(row.getString(1));
            }
        });
        return commits;
    }

    Optional<Place> first() throws SQLException {
        return sql.first("SELECT position, seq FROM builds ORDER BY position, seq LIMIT 1", Place::of);
    }

    /** The build that so many others come after. */
    Optional<Place> followedBy(int others) throws SQLException {
        return others == Integer.MAX_VALUE
                ? Optional.empty()
                : sql.first(NEWEST_FIRST + " LIMIT 1 OFFSET ?", Place::of, others);
    }

    List<Place> after(Place place) throws SQLException {
        return sql.list(
                "SELECT position, seq FROM builds WHERE (position, seq) > (?, ?) ORDER BY position, seq",
                Place::of,
                place.position(),
                place.seq());
    }

    /** Those that retention has not thinned out, up to and including the given one. */
    List<Place> wholeUpTo(Place place) throws SQLException {
        return sql.list(
                "SELECT position, seq FROM builds WHERE NOT thinned AND (position, seq) <= (?, ?) ORDER BY position, seq",
                Place::of,
                place.position(),
                place.seq());
    }

    Map<String, Integer> countByBranch() throws SQLException {
        Map<String, Integer> counts = new TreeMap<>();
        sql.each(
                "SELECT coalesce(branch, ''), count(*) FROM builds GROUP BY 1",
                row -> counts.put(row.getString(1), row.getInt(2)));
        return counts;
    }

    int countAfter(long position) throws SQLException {
        return (int) sql.number("SELECT count(*) FROM builds WHERE position > ?", position);
    }

    int thinned() throws SQLException {
        return (int) sql.number("SELECT count(*) FROM builds WHERE thinned");
    }

    void markThinned(Place place) throws SQLException {
        sql.update("UPDATE builds SET thinned = 1 WHERE seq = ?", place.seq());
    }
}
