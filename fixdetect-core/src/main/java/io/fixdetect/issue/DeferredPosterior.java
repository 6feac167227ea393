package io.fixdetect.issue;

import static io.fixdetect.parameters.IssueParameters.LEAST_TEACHING_WEIGHT;
import static io.fixdetect.parameters.IssueParameters.MOST_DEFERRED_RUNS;
import static java.util.Objects.requireNonNull;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.changepoint.fix.Experience;
import io.fixdetect.changepoint.fix.FixPosterior;
import io.fixdetect.changepoint.fix.RerunEvidence;
import io.fixdetect.changepoint.fix.Retries;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An issue's {@link FixPosterior}. That takes some kilobytes, so an issue that began in a storm of new symptoms keeps
 * only its runs for as long as those are few, and weighs them again when it is asked. It teaches the job nothing.
 */
public final class DeferredPosterior {

    /** Retries are those of a failure, and a pass has none. */
    private record Exposure(Cue cue, @Nullable Retries retries) {}

    /** From the first failure on. Empty once the posterior is kept. */
    private final List<Exposure> deferred = new ArrayList<>();

    private @Nullable FixPosterior posterior;
    private transient Experience job = new Experience();

    static DeferredPosterior afterFirstFailure(Experience job, double weight, Retries retries) {
        DeferredPosterior made = new DeferredPosterior();
        made.job = job;
        if (weight < LEAST_TEACHING_WEIGHT) {
            made.deferred.add(new Exposure(Cue.UNKNOWN, retries));
        } else {
            made.posterior = FixPosterior.afterFirstFailure(job, weight, retries);
        }
        return made;
    }

    boolean isOneOfAStorm() {
        return !deferred.isEmpty();
    }

    boolean isSettled() {
        return posterior != null && posterior.isSettled();
    }

    double fixedRunsPerCleanRun() {
        return isOneOfAStorm() ? 0 : get().fixedRunsPerCleanRun();
    }

    void passed(Cue cue) {
        add(new Exposure(cue, null));
    }

    void failed(Cue cue, Retries retries) {
        add(new Exposure(cue, retries));
    }

    /** An issue that someone has rerun is worth its kilobytes. */
    boolean weigh(RerunEvidence reruns) {
        boolean weighed = get().weigh(reruns);
        deferred.clear();
        return weighed;
    }

    private void add(Exposure exposure) {
        if (isOneOfAStorm()) {
            deferred.add(exposure);
        }
        if (posterior != null) {
            weigh(exposure, posterior);
        }
    }

    private static void weigh(Exposure exposure, FixPosterior posterior) {
        if (exposure.retries == null) {
            posterior.passed(exposure.cue);
        } else {
            posterior.failed(exposure.cue, exposure.retries);
        }
    }

    FixPosterior get() {
        if (posterior == null) {
            FixPosterior weighed = FixPosterior.afterFirstFailure(job, 0, requireNonNull(deferred.get(0).retries));
            weighed.hold(job);
            deferred.stream().skip(1).forEach(exposure -> weigh(exposure, weighed));
            posterior = weighed;
        }
        return posterior;
    }

    /** Takes the job's present prior for all that is done up to {@link #release}. */
    public void hold(Experience of) {
        job = of;
        if (posterior != null) {
            posterior.hold(job);
        }
    }

    public void release() {
        if (isOneOfAStorm() && !isSettled() && deferred.size() <= MOST_DEFERRED_RUNS) {
            posterior = null;
        } else {
            get().release();
            deferred.clear();
        }
    }

    /** Takes back what it has taught the job. */
    void withdraw(Experience from) {
        hold(from);
        if (!isOneOfAStorm()) {
            get().withdraw();
        }
    }

    /** Tells the job what the clean runs have shown. */
    public void teach() {
        if (!isOneOfAStorm()) {
            get().teach();
        }
    }
}
