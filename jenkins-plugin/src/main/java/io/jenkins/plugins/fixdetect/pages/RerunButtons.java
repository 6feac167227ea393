package io.jenkins.plugins.fixdetect.pages;

import hudson.Util;
import hudson.console.PlainTextConsoleOutputStream;
import hudson.model.Executor;
import hudson.model.Failure;
import hudson.model.Item;
import hudson.model.Job;
import hudson.model.Queue;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.view.text.Printable;
import io.fixdetect.view.text.Words;
import io.jenkins.plugins.fixdetect.experiment.Experiment;
import io.jenkins.plugins.fixdetect.experiment.ExperimentBuild;
import io.jenkins.plugins.fixdetect.experiment.ExperimentFiles;
import io.jenkins.plugins.fixdetect.experiment.ExperimentQueue;
import io.jenkins.plugins.fixdetect.experiment.ExperimentTask;
import io.jenkins.plugins.fixdetect.experiment.Experiments;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import jenkins.model.Jenkins;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;
import org.kohsuke.stapler.HttpResponse;
import org.kohsuke.stapler.HttpResponses;
import org.kohsuke.stapler.QueryParameter;
import org.kohsuke.stapler.StaplerResponse2;
import org.kohsuke.stapler.verb.GET;
import org.kohsuke.stapler.verb.POST;

/** The verification and the bisection on an issue's page: their buttons, progress and logs. */
@Restricted(NoExternalUse.class)
public final class RerunButtons {
    /**
     * How the latest experiment of a kind stands.
     *
     * @param now what it waits for, its latest line of progress, or its result
     */
    public record Status(String word, String title, String cause, String now, boolean underWay, boolean hasLog) {}

    private final Job<?, ?> job;
    private final Issue issue;

    RerunButtons(Job<?, ?> job, Issue issue) {
        this.job = job;
        this.issue = issue;
    }

    public String whyNone() {
        return new Experiments(job).whyNone();
    }

    public boolean mayStart() {
        return job.hasPermission(Item.BUILD) && whyNone().isEmpty();
    }

    public boolean mayCancel() {
        return job.hasPermission(Item.CANCEL);
    }

    public boolean offersVerification() {
        return mayStart()
                && Experiments.mayBeFixed(issue)
                && issue.state() != State.FIXED
                && !isUnderWay(Experiment.Kind.VERIFY);
    }

    public boolean offersBisection() {
        return mayStart() && !isUnderWay(Experiment.Kind.BISECT);
    }

    private boolean isUnderWay(Experiment.Kind kind) {
        return find(kind).filter(experiment -> !experiment.hasEnded()).isPresent();
    }

    public List<Status> statuses() {
        return Stream.of(Experiment.Kind.values())
                .flatMap(kind -> find(kind).stream())
                .map(experiment -> new Status(
                        experiment.kind().word(),
                        experiment.kind().title()
                                + (experiment.commit().isEmpty() || experiment.kind() == Experiment.Kind.BISECT
                                        ? ""
                                        : " of " + Words.commit(experiment.commit())),
                        Printable.line(experiment.cause()),
                        Printable.line(
                                experiment.hasEnded()
                                        ? experiment.result()
                                        : progressOf(new ExperimentTask(job, experiment))),
                        !experiment.hasEnded(),
                        Files.exists(new ExperimentFiles(job).logOf(experiment))))
                .toList();
    }

    private static String progressOf(ExperimentTask task) {
        Queue.Item waiting = Queue.getInstance().getItem(task);
        if (waiting != null) {
            return "It is in the queue. " + Util.fixNull(waiting.getWhy());
        }
        return task.executor().map(Executor::getCurrentExecutable).orElse(null) instanceof ExperimentBuild build
                ? build.progress()
                : "It is starting.";
    }

    @POST
    public HttpResponse doVerify() {
        job.checkPermission(Item.BUILD);
        try {
            new Experiments(job).verify(issue, cause());
        } catch (IOException refused) {
            throw new Failure(refused.getMessage());
        }
        return HttpResponses.redirectTo("..");
    }

    @POST
    public HttpResponse doBisect() {
        job.checkPermission(Item.BUILD);
        try {
            new Experiments(job).bisect(issue, cause());
        } catch (IOException refused) {
            throw new Failure(refused.getMessage());
        }
        return HttpResponses.redirectTo("..");
    }

    private static String cause() {
        return "Started by " + Jenkins.getAuthentication2().getName();
    }

    @POST
    public HttpResponse doCancel(@QueryParameter(required = true) String kind) throws IOException {
        job.checkPermission(Item.CANCEL);
        ExperimentQueue.cancel(new ExperimentTask(job, named(kind)));
        return HttpResponses.redirectTo("..");
    }

    @GET
    public void doLog(@QueryParameter(required = true) String kind, StaplerResponse2 response) throws IOException {
        job.checkPermission(Item.READ);
        Path log = new ExperimentFiles(job).logOf(named(kind));
        if (!Files.exists(log)) {
            throw HttpResponses.notFound();
        }
        response.setContentType("text/plain;charset=UTF-8");
        response.setHeader("X-Content-Type-Options", "nosniff");
        try (OutputStream out = new PlainTextConsoleOutputStream(response.getOutputStream())) {
            Files.copy(log, out);
        }
    }

    private Experiment named(String word) {
        return Stream.of(Experiment.Kind.values())
                .filter(kind -> kind.word().equals(word))
                .flatMap(kind -> find(kind).stream())
                .findFirst()
                .orElseThrow(HttpResponses::notFound);
    }

    private Optional<Experiment> find(Experiment.Kind kind) {
        return new ExperimentFiles(job).find(issue.id(), kind);
    }
}
