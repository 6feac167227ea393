package io.fixdetect.cli.common;

import static java.util.Objects.requireNonNull;

import io.fixdetect.StoredDetector;
import io.fixdetect.StoredJobs;
import io.fixdetect.cli.ci.CiRun;
import io.fixdetect.cli.ci.CiVariables;
import io.fixdetect.history.RepositoryNames;
import io.fixdetect.model.Issue;
import io.fixdetect.model.JobName;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The store that a command works on, and which of its jobs. */
public final class StoreOption {
    private static final String VARIABLE = "FIXDETECT_STORE";

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--store",
            paramLabel = "STORE",
            description =
                    "The history: a file, or jdbc:postgresql://HOST:PORT/DB?user=NAME (default: $" + VARIABLE + ").")
    private @Nullable String store;

    @Option(names = "--job", paramLabel = "NAME", description = "The job, if the store has several.")
    private @Nullable String job;

    @Option(
            names = "--repository",
            paramLabel = "NAME",
            description = "The job's repository, such as acme/shop. Only the jobs of one repository share issues.")
    private @Nullable String repository;

    private @Nullable CiRun ciRun;

    /** An issue as one job has it. */
    public record InJob(StoredDetector detector, Issue issue) {}

    /** The option knows its command, also where this is a mixin within another. */
    private Map<String, String> variables() {
        return Environment.of(command.findOption("--store").command());
    }

    public boolean isGiven() {
        return store != null;
    }

    /** Whether the option or the variable names one. */
    public boolean isKnown() {
        return isGiven() || !variables().getOrDefault(VARIABLE, "").isBlank();
    }

    public StoreLocation location() {
        if (!isKnown()) {
            throw new UsageException("name the store with --store, or in the variable " + VARIABLE);
        }
        Map<String, String> variables = variables();
        return new StoreLocation(store != null ? store : requireNonNull(variables.get(VARIABLE)), variables);
    }

    public Optional<Path> file() {
        return isKnown() ? location().file() : Optional.empty();
    }

    public CiVariables ci() {
        return new CiVariables(variables());
    }

    /** Read once, since on GitHub that parses the event's file. */
    public CiRun ciRun() {
        if (ciRun == null) {
            ciRun = ci().run();
        }
        return ciRun;
    }

    /** What the options name, in the repository that CI builds unless they name another. */
    private JobName wanted() {
        return named(new JobName(ciRun().repository(), ""));
    }

    /** A job's name, with whatever the options put in its place. */
    public JobName named(JobName usual) {
        return UsageException.check(() -> new JobName(
                repository != null ? RepositoryNames.plain(repository) : usual.repository(),
                job != null ? job : usual.name()));
    }

    /**
     * The job that a command adds to, which need not be there yet. A file that is used without jobs stays one history,
     * whatever the CI job is called.
     *
     * @param buildOfCi whether the build is the CI system's, and has its id from there
     * @param repositoryOfGit is asked only if nothing else names the repository
     */
    public StoredDetector toAddTo(boolean buildOfCi, Supplier<Optional<String>> repositoryOfGit) {
        StoredDetector detector = location().open();
        CiRun run = ciRun();
        if (job == null
                && file().isPresent()
                && (!buildOfCi || run.job().isEmpty() || detector.jobs().names().contains(JobName.UNNAMED))) {
            return detector.job(named(JobName.UNNAMED));
        }
        String owner = repository != null || !run.repository().isEmpty()
                ? run.repository()
                : repositoryOfGit.get().orElse("");
        return detector.job(named(UsageException.check(() -> new JobName(owner, run.job()))));
    }

    /** Those that the options name: without any, all jobs or, in CI, all of the repository that is built. There may be none. */
    private StoredJobs anyJobs() {
        StoredJobs all = location().open().jobs();
        JobName wanted = wanted();
        StoredJobs own = all.only(
                name -> wanted.repository().isEmpty() || name.repository().equals(wanted.repository()));
        if (own.names().isEmpty()) {
            // A file that has been brought to another repository's CI is still meant.
            own = all.only(name -> name.repository().isEmpty() || (repository == null && file().isPresent()));
        }
        return own.only(name -> job == null || name.name().equals(wanted.name()));
    }

    public StoredJobs jobs() {
        StoredJobs jobs = anyJobs();
        if (jobs.names().isEmpty()) {
            // The store says what it lacks, and what it has.
            jobs.job(wanted()).settings();
            throw new UsageException(jobs.storeName() + ": has no job without a name");
        }
        return jobs;
    }

    /** For a command that works on one job: the only one, or that of CI. Its first use fails if that leaves none or several. */
    public StoredDetector detector() {
        StoredJobs jobs = anyJobs();
        return jobs.job(oneOf(jobs.names()).orElseGet(() -> wanted()));
    }

    private Optional<JobName> oneOf(List<JobName> names) {
        String own = ciRun().job();
        List<JobName> fitting = names.size() == 1
                ? names
                : names.stream().filter(name -> name.name().equals(own)).toList();
        return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
    }

    /** As with a commit, the start of an id will do if only one issue has it. Anything else is returned as it is. */
    public static String wholeId(StoredJobs jobs, String id) {
        if (!id.matches("[0-9a-f]{4,7}")) {
            return id;
        }
        List<String> fitting = jobs.analysis(settings -> settings).issues().stream()
                .map(Issue::id)
                .filter(whole -> whole.startsWith(id))
                .distinct()
                .toList();
        return fitting.size() == 1 ? fitting.get(0) : id;
    }

    public static Issue issueIn(StoredJobs jobs, String id) {
        return UsageException.check(() -> jobs.issue(wholeId(jobs, id)))
                .orElseThrow(
                        () -> new UsageException("there is no issue " + id + "; 'fixdetect status' lists the ids"));
    }

    /** For reruns, which say something only of the job whose configuration they have. */
    public InJob inOneJob(String id) {
        StoredJobs jobs = jobs();
        Issue issue = issueIn(jobs, id);
        if (issue.jobs().isEmpty()) {
            return new InJob(jobs.job(jobs.names().get(0)), issue);
        }
        Map<JobName, String> ids = issue.jobs().stream().collect(Collectors.toMap(Issue.InJob::job, Issue.InJob::id));
        JobName one = oneOf(List.copyOf(ids.keySet()))
                .orElseThrow(() -> new UsageException("issue " + id
                        + " is in several jobs; name the one that these runs are like with --job: "
                        + issue.jobs().stream().map(part -> part.job().label()).collect(Collectors.joining(", "))));
        return new InJob(jobs.job(one), issueIn(jobs.only(one::equals), requireNonNull(ids.get(one))));
    }
}
