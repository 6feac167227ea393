package io.fixdetect.store;

import io.fixdetect.model.Build;
import io.fixdetect.model.Rerun;
import io.fixdetect.state.StateJson;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** What is known of each build of a job, apart from its results. */
public final class BuildTable {

    /**
     * What is needed to find a build and to tell whether it has ended.
     *
     * @param branch as it was given, or the empty string
     * @param open whether more shards may still come
     * @param expectedShards how many a call has said that it has, or 0
     */
    public record Entry(
            BuildPlace place, String id, String branch, boolean open, int expectedShards, boolean thinned) {}

    private static final String ORDER = " ORDER BY position, seq";
    private static final String NEWEST_FIRST = " ORDER BY position DESC, seq DESC";

    private final Sql sql;
    private final int job;

    BuildTable(Sql sql, int job) {
        this.sql = sql;
        this.job = job;
    }

    /** Adds an open build, or replaces the facts of the one that is recorded under its id. */
    public BuildPlace put(Build facts) {
        return sql.first(
                        """
                        INSERT INTO builds (job, seq, id, position, time, commit_id, parents, branch, changed_files, commits, base,
                            reruns, url)
                        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                        ON CONFLICT (job, id) DO UPDATE SET position = excluded.position, time = excluded.time,
                            commit_id = excluded.commit_id, parents = excluded.parents, branch = excluded.branch,
                            changed_files = excluded.changed_files, commits = excluded.commits, base = excluded.base,
                            reruns = excluded.reruns, url = excluded.url, thinned = false
                        RETURNING position, seq""",
                        BuildPlace::of,
                        job,
                        sql.next("builds", "seq", job),
                        facts.id(),
                        facts.order(),
                        facts.time().map(Instant::toString).orElse(null),
                        facts.commit().orElse(null),
                        Blobs.ofTexts(facts.parents()),
                        facts.branch().orElse(null),
                        facts.changedFiles().map(Blobs::ofTexts).orElse(null),
                        facts.commits().isEmpty() ? null : CommitBlobs.encode(facts.commits()),
                        facts.base().orElse(null),
                        facts.reruns().isEmpty() ? null : Blobs.ofBytes(StateJson.write(facts.reruns())),
                        facts.url().orElse(null))
                .orElseThrow();
    }

    public void setEnd(BuildPlace place, boolean open, int expectedShards) {
        sql.update(
                "UPDATE builds SET open = ?, expected_shards = ? WHERE job = ? AND seq = ?",
                open,
                expectedShards,
                job,
                place.seq());
    }

    /** Notes that a build was recorded and not imported, so that people may be told of it. */
    public void markNews(BuildPlace place) {
        sql.update("UPDATE builds SET news = true WHERE job = ? AND seq = ?", job, place.seq());
    }

    public boolean isNews(String id) {
        return !select("id = ? AND news", id).isEmpty();
    }

    public void markThinned(BuildPlace place) {
        sql.update("UPDATE builds SET thinned = true WHERE job = ? AND seq = ?", job, place.seq());
    }

    public Build facts(BuildPlace place) {
        return sql.first("SELECT * FROM builds WHERE job = ? AND seq = ?", BuildTable::facts, job, place.seq())
                .orElseThrow();
    }

    public Build facts(String id) {
        return sql.first("SELECT * FROM builds WHERE job = ? AND id = ?", BuildTable::facts, job, id)
                .orElseThrow();
    }

    private static Build facts(ResultSet row) throws SQLException {
        String time = row.getString("time");
        byte[] changedFiles = row.getBytes("changed_files");
        byte[] commits = row.getBytes("commits");
        byte[] reruns = row.getBytes("reruns");
        return Build.builder(row.getString("id"), row.getLong("position"))
                .time(time == null ? null : Instant.parse(time))
                .commit(row.getString("commit_id"))
                .parents(Blobs.texts(row.getBytes("parents")))
                .branch(row.getString("branch"))
                .base(row.getString("base"))
                .url(row.getString("url"))
                .changedFiles(changedFiles == null ? null : Blobs.texts(changedFiles))
                .commits(commits == null ? List.of() : CommitBlobs.decode(commits))
                .reruns(reruns == null ? List.of() : List.of(StateJson.read(Blobs.bytes(reruns), Rerun[].class)))
                .build();
    }

    public Optional<Entry> find(String id) {
        return select("id = ?", id).stream().findFirst();
    }

    /** A build that is not recorded comes before all. */
    public BuildPlace placeOf(String id) {
        return find(id).map(Entry::place).orElse(BuildPlace.BEFORE_ALL);
    }

    public Optional<Entry> first() {
        return select("true" + ORDER + " LIMIT 1").stream().findFirst();
    }

    /** The build that so many others come after. */
    public Optional<Entry> followedBy(int others) {
        return others == Integer.MAX_VALUE
                ? Optional.empty()
                : select("true" + NEWEST_FIRST + " LIMIT 1 OFFSET ?", others).stream()
                        .findFirst();
    }

    public List<Entry> all() {
        return after(BuildPlace.BEFORE_ALL);
    }

    /** Oldest first. */
    public List<Entry> after(BuildPlace place) {
        return select("(position, seq) > (?, ?)" + ORDER, place.position(), place.seq());
    }

    /** Newest first, and no more than so many. */
    public List<Entry> before(BuildPlace place, int most) {
        return select("(position, seq) < (?, ?)" + NEWEST_FIRST + " LIMIT ?", place.position(), place.seq(), most);
    }

    /** Those that retention has not thinned out, up to and including the given one. */
    List<Entry> wholeUpTo(BuildPlace place) {
        return select("NOT thinned AND (position, seq) <= (?, ?)" + ORDER, place.position(), place.seq());
    }

    private List<Entry> select(String condition, Object... arguments) {
        return sql.list(
                "SELECT position, seq, id, coalesce(branch, ''), open, expected_shards, thinned FROM builds WHERE job = ? AND "
                        + condition,
                row -> new Entry(
                        BuildPlace.of(row),
                        row.getString(3),
                        row.getString(4),
                        row.getBoolean(5),
                        row.getInt(6),
                        row.getBoolean(7)),
                Stream.concat(Stream.of(job), Stream.of(arguments)).toArray());
    }

    /** The commits of the builds that a test accepts, by their id and their branch; no branch is the empty name. */
    public List<String> commitsOf(BiPredicate<String, String> builds) {
        return sql
                .list(
                        "SELECT id, coalesce(branch, ''), commit_id FROM builds WHERE job = ? AND commit_id IS NOT NULL"
                                + ORDER,
                        row -> builds.test(row.getString(1), row.getString(2)) ? row.getString(3) : "",
                        job)
                .stream()
                .filter(commit -> !commit.isEmpty())
                .toList();
    }

    public int countAfter(long position) {
        return (int) sql.number("SELECT count(*) FROM builds WHERE job = ? AND position > ?", job, position);
    }
}
