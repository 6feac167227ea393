package io.fixdetect.cli.history;

import io.fixdetect.StoredDetector;
import io.fixdetect.cli.ci.CiRun;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.history.BranchNames;
import io.fixdetect.model.Build;
import io.fixdetect.model.Report;
import io.fixdetect.service.BuildEnd;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which build a call is of, and which part of it. What no option says is taken from the CI system. */
final class BuildIdOptions {
    @Option(
            names = "--build",
            paramLabel = "ID",
            description =
                    "The build's id, which is unique in the job. In CI, the defaults of this and the next options come from the CI system.")
    private @Nullable String id;

    @Option(names = "--url", paramLabel = "URL", description = "The build's page, to which reports and messages link.")
    private @Nullable String url;

    @Option(
            names = "--branch",
            paramLabel = "NAME",
            description = "The branch or pull request (default: the main one).")
    private @Nullable String branch;

    @Option(
            names = "--attempt",
            paramLabel = "N",
            description = "Which run of the CI job this is. From the second on, it is a build of its own, called ID.N.")
    private @Nullable Integer attempt;

    @Option(names = "--variant", paramLabel = "NAME", description = "The configuration, such as windows-jdk17.")
    private @Nullable String variant;

    @Option(names = "--shard", paramLabel = "NAME", description = "Which part of the suite these reports are.")
    private @Nullable String shard;

    @Option(
            names = "--shards",
            paramLabel = "N",
            description =
                    "How many calls of record the build has in all. Issues change with the last one (default: as many as the builds before it had).")
    private @Nullable Integer shards;

    @Option(
            names = "--order",
            paramLabel = "N",
            description = "The build's place in the history (default: the number in its id, or else after the latest).")
    private @Nullable Long order;

    @Option(names = "--aborted", description = "The build was cut short, so tests are missing from the reports.")
    private boolean aborted;

    @Option(names = "--selected", description = "Only selected tests ran, so the others have not been removed.")
    private boolean selected;

    private CiRun ci = CiRun.NONE;
    private boolean countsAttempts;

    /** Fills in what no option says. A caller who gives the id has a way of their own to tell attempts and shards apart. */
    void takeDefaults(CiRun run, boolean sharedStore) {
        ci = run;
        // A job that builds only some release branch, and has never said so, must keep its main branch.
        boolean plain =
                BranchNames.isUsualMain(BranchNames.plain(run.branch())) || BranchNames.isShortLived(run.branch());
        if (branch == null && !run.branch().isEmpty() && (id == null || sharedStore || plain)) {
            branch = run.branch();
        }
        url = Objects.requireNonNullElse(url, run.url());
        if (id == null) {
            countsAttempts = attempt == null && run.attempt() == 0 && shard == null && variant == null;
            attempt = Objects.requireNonNullElse(attempt, Math.max(1, run.attempt()));
            CiRun.Part part = run.part();
            variant = variant == null && !part.variant().isEmpty() ? part.variant() : variant;
            shards = shards == null && shard == null && part.count() > 1 ? (Integer) part.count() : shards;
            shard = Objects.requireNonNullElse(shard, part.shard());
        }
    }

    /** Settles what CI's variables leave open, by the builds that the job has. */
    void takeDefaults(StoredDetector store) {
        if (id != null || !store.exists()) {
            return;
        }
        store.query(history -> {
            order = order != null ? order : history.orderIfRenumbered(firstId()).orElse(null);
            // A system that does not count retries still gives each its own page.
            while (countsAttempts
                    && history.urlOf(idOf(null, ci, attempt()))
                            .filter(other -> !other.equals(url))
                            .isPresent()) {
                attempt = attempt() + 1;
            }
            return history;
        });
    }

    static String idOf(@Nullable String given, CiRun run, int attempt) {
        if (given == null && run.build().isEmpty()) {
            throw new UsageException("name the build with --build; only in CI does it have a default");
        }
        String first = Objects.requireNonNullElse(given, run.build()).strip();
        return first + (attempt == 1 || first.isEmpty() ? "" : "." + attempt);
    }

    /** The repository's default branch, if CI names it and the build. */
    Optional<String> defaultBranch() {
        return Optional.of(ci.defaultBranch()).filter(name -> id == null && !name.isEmpty());
    }

    boolean isBuildOfCi() {
        return id == null;
    }

    private int attempt() {
        return Objects.requireNonNullElse(attempt, 1);
    }

    private String firstId() {
        return idOf(id, ci, 1);
    }

    private String shard() {
        return Objects.requireNonNullElse(shard, "").strip();
    }

    /** The variant and the shard, as people read them. */
    String part() {
        return (Objects.requireNonNullElse(variant, "") + (shard().isEmpty() ? "" : " shard " + shard())).strip();
    }

    Build.Builder start() {
        if (attempt() < 1) {
            throw new UsageException("--attempt counts from 1");
        }
        return UsageException.check(() -> Build.builder(idOf(id, ci, attempt()), 0)
                .branch(branch == null ? null : branch.strip())
                .url(url));
    }

    /** A further attempt stands right after the first. */
    boolean placesItself() {
        return order == null && attempt() == 1;
    }

    BuildEnd end() {
        Integer count = shards;
        if (count == null) {
            return BuildEnd.AS_USUAL;
        }
        if (count > 1 && shard().isEmpty() && variant == null) {
            throw new UsageException("--shards " + count + " needs --shard or --variant, to tell the calls apart");
        }
        return UsageException.check(() -> BuildEnd.after(count));
    }

    CiRun ci() {
        return ci;
    }

    /** Whether this is a further attempt of a build that the store has. */
    boolean repeatsBuildIn(StoredDetector store) {
        return attempt() > 1 && store.exists() && store.query(history -> history.hasAnyBuild(List.of(firstId())));
    }

    /** The options win over what the folder of the reports says. */
    Build applyTo(Build read, StoredDetector store, Console console) {
        Build.Builder build = read.toBuilder();
        if (branch != null) {
            build.branch(branch.strip());
            if (branch.strip().equals("HEAD")) {
                console.warn(
                        "HEAD is Git's name for a detached checkout, and counts as a side branch; name the real one");
            }
        }
        return build.time(read.time().orElseGet(Instant::now))
                .reports(read.reports().stream().map(this::complete).toList())
                .order(order != null ? order : placesItself() ? 0 : store.orderFor(firstId(), read.commit()))
                .build();
    }

    private Report complete(Report report) {
        String name = Objects.requireNonNullElse(variant, report.variant()).strip();
        return report.withVariant(name)
                .withShard(shard())
                .withComplete(report.complete() && !aborted)
                .withSelected(selected);
    }
}
