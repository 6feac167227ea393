package io.fixdetect.model;

import static java.util.Objects.requireNonNull;

import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One execution of a CI job: the code that it tested, and its reports. */
public final class Build {
    private final String id;
    private final long order;
    private final @Nullable Instant time;
    private final @Nullable String commit;
    private final List<String> parents;
    private final @Nullable String branch;
    private final @Nullable String base;
    private final @Nullable String url;
    private final @Nullable List<String> changedFiles;
    private final List<Commit> commits;
    private final List<Rerun> reruns;
    private final List<Report> reports;

    private Build(Builder builder) {
        id = builder.id;
        order = builder.order;
        time = builder.time;
        commit = builder.commit;
        parents = builder.parents;
        branch = builder.branch;
        base = builder.base;
        url = builder.url;
        commits = builder.commits;
        reruns = builder.reruns;
        // A commit that comes with its message alone may have changed anything.
        boolean tellFiles = !commits.isEmpty()
                && commits.stream()
                        .noneMatch(
                                own -> own.files().isEmpty() && !own.subject().isEmpty());
        changedFiles = builder.changedFiles == null && tellFiles ? Commit.pathsOf(commits) : builder.changedFiles;
        reports = List.copyOf(builder.reports);
    }

    /**
     * Starts a build.
     *
     * @param id what people call the build, unique in its job
     * @param order its place in the job's history: a later build has a greater number
     */
    public static Builder builder(String id, long order) {
        return new Builder(id, order);
    }

    /** Whether a text is an http or https address with no user or password in it. */
    public static boolean isUrl(String text) {
        try {
            URI uri = URI.create(text);
            return uri.getRawAuthority() != null
                    && !uri.getRawAuthority().contains("@")
                    && String.valueOf(uri.getScheme()).matches("(?i)https?");
        } catch (IllegalArgumentException notAUri) {
            return false;
        }
    }

    public String id() {
        return id;
    }

    public long order() {
        return order;
    }

    public Optional<Instant> time() {
        return Optional.ofNullable(time);
    }

    public Optional<String> commit() {
        return Optional.ofNullable(commit);
    }

    /** The parents of {@link #commit()}; empty where they are not known. */
    public List<String> parents() {
        return parents;
    }

    public Optional<String> branch() {
        return Optional.ofNullable(branch);
    }

    /** For a side branch, the latest commit of the main branch that {@link #commit()} descends from. */
    public Optional<String> base() {
        return Optional.ofNullable(base);
    }

    /** The address of its page in the CI system. */
    public Optional<String> url() {
        return Optional.ofNullable(url);
    }

    /** The paths changed since the previous build. An empty list means that nothing changed; absent, not known. */
    public Optional<List<String>> changedFiles() {
        return Optional.ofNullable(changedFiles);
    }

    /** The commits since the previous build, oldest first; empty where they are not known. */
    public List<Commit> commits() {
        return commits;
    }

    /** The tests that the gate has run again. Their attempts are in the reports. */
    public List<Rerun> reruns() {
        return reruns;
    }

    public List<Report> reports() {
        return reports;
    }

    public Builder toBuilder() {
        Builder builder = new Builder(id, order).time(time).commit(commit).parents(parents);
        return builder.branch(branch)
                .base(base)
                .url(url)
                .changedFiles(changedFiles)
                .commits(commits)
                .reruns(reruns)
                .reports(reports);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Build that
                && id.equals(that.id)
                && order == that.order
                && Objects.equals(time, that.time)
                && Objects.equals(commit, that.commit)
                && parents.equals(that.parents)
                && Objects.equals(branch, that.branch)
                && Objects.equals(base, that.base)
                && Objects.equals(url, that.url)
                && Objects.equals(changedFiles, that.changedFiles)
                && commits.equals(that.commits)
                && reruns.equals(that.reruns)
                && reports.equals(that.reports);
    }

    @Override
    public int hashCode() {
        return Objects.hash(
                id, order, time, commit, parents, branch, base, url, changedFiles, commits, reruns, reports);
    }

    @Override
    public String toString() {
        return "Build[id=" + id + ", order=" + order + ", commit=" + commit + ", reports=" + reports.size() + "]";
    }

    /** Collects the parts of a build. Null, or a blank commit or branch, means not known. Not thread-safe. */
    public static final class Builder {
        private final String id;
        private long order;
        private @Nullable Instant time;
        private @Nullable String commit;
        private List<String> parents = List.of();
        private @Nullable String branch;
        private @Nullable String base;
        private @Nullable String url;
        private @Nullable List<String> changedFiles;
        private List<Commit> commits = List.of();
        private List<Rerun> reruns = List.of();
        private final List<Report> reports = new ArrayList<>();

        private Builder(String id, long order) {
            if (id.isBlank()) {
                throw new IllegalArgumentException("a build id must not be blank");
            }
            this.id = id;
            this.order = order;
        }

        /** Its place in the history: higher is later, and of equal ones the first recorded is the earlier. */
        public Builder order(long order) {
            this.order = order;
            return this;
        }

        public Builder time(@Nullable Instant time) {
            this.time = time;
            return this;
        }

        public Builder commit(@Nullable String commit) {
            this.commit = blankToNull(commit);
            return this;
        }

        /** The parents of its commit, by which builds of older code are told from newer ones. */
        public Builder parents(Collection<String> parents) {
            this.parents = List.copyOf(parents);
            return this;
        }

        /** Null or blank counts as the main branch. */
        public Builder branch(@Nullable String branch) {
            this.branch = blankToNull(branch);
            return this;
        }

        /** For a side branch, the latest commit of the main branch that it has. It tells which fixes and tests it lacks. */
        public Builder base(@Nullable String base) {
            this.base = blankToNull(base);
            return this;
        }

        /**
         * The address of its page in the CI system, to which pages and messages link.
         *
         * @throws IllegalArgumentException unless it is blank or {@linkplain Build#isUrl can be linked to}
         */
        public Builder url(@Nullable String url) {
            if (url != null && !url.isBlank() && !isUrl(url)) {
                throw new IllegalArgumentException(
                        "the address of a build must be an http or https one without a login");
            }
            this.url = blankToNull(url);
            return this;
        }

        /** The paths changed since the previous build of its branch. Null means not known, and empty means none. */
        public Builder changedFiles(@Nullable Collection<String> paths) {
            this.changedFiles = paths == null ? null : List.copyOf(paths);
            return this;
        }

        /** Unless the changed files are given too, they are those of these commits. */
        public Builder commits(Collection<Commit> commits) {
            this.commits = List.copyOf(commits);
            return this;
        }

        /** Says which attempts of the reports are reruns. A test that has any must pass once to be excused. */
        public Builder reruns(Collection<Rerun> reruns) {
            this.reruns = List.copyOf(reruns);
            return this;
        }

        /** Adds a report. */
        public Builder report(Report report) {
            reports.add(requireNonNull(report, "report"));
            return this;
        }

        /** Replaces all reports. */
        public Builder reports(Collection<Report> newReports) {
            reports.clear();
            newReports.forEach(this::report);
            return this;
        }

        public Build build() {
            return new Build(this);
        }

        private static @Nullable String blankToNull(@Nullable String text) {
            return text == null || text.isBlank() ? null : text;
        }
    }
}
