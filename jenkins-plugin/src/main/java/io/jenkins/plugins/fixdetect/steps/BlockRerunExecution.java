package io.jenkins.plugins.fixdetect.steps;

import hudson.AbortException;
import hudson.FilePath;
import hudson.model.Result;
import hudson.model.TaskListener;
import io.fixdetect.gate.rerun.RunnerPipe.Launch;
import io.jenkins.plugins.fixdetect.gate.GateReruns;
import io.jenkins.plugins.fixdetect.recording.BuildLog;
import java.io.IOException;
import java.io.Serial;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jenkinsci.plugins.workflow.graph.FlowNode;
import org.jenkinsci.plugins.workflow.steps.BodyExecution;
import org.jenkinsci.plugins.workflow.steps.BodyExecutionCallback;
import org.jenkinsci.plugins.workflow.steps.EnvironmentExpander;
import org.jenkinsci.plugins.workflow.steps.FlowInterruptedException;
import org.jenkinsci.plugins.workflow.steps.StepContext;
import org.jenkinsci.plugins.workflow.support.steps.FilePathDynamicContext;
import org.jspecify.annotations.Nullable;

/** Carries out a {@link RerunStep}. The gate's thread waits while the Pipeline runs the block. */
final class BlockRerunExecution extends GateExecution {
    @Serial
    private static final long serialVersionUID = 1L;

    private final String reports;
    private final int maxRuns;
    private final int maxMinutes;

    private volatile boolean inBlock;

    /** Gets the block's failure, if any. Null after a restart, which no thread outlives. */
    private transient volatile @Nullable CompletableFuture<Optional<Throwable>> waiting;

    BlockRerunExecution(RerunStep step, String reports, StepContext context) throws AbortException {
        super(step, false, context);
        this.reports = reports;
        maxRuns = step.getMaxRuns();
        maxMinutes = step.getMaxMinutes();
    }

    @Override
    Optional<GateReruns> reruns() throws IOException, InterruptedException {
        StepContext context = getContext();
        return Optional.of(new GateReruns(
                context.get(FilePath.class),
                variables(),
                this::runBlock,
                "",
                reports,
                new GateReruns.Limits(maxRuns, maxMinutes, noBase)));
    }

    /** The reports decide, so a block that fails is a result like any other, unless the build is being aborted. */
    private OptionalInt runBlock(Launch launch) throws IOException, InterruptedException {
        StepContext context = getContext();
        CompletableFuture<Optional<Throwable>> end = new CompletableFuture<>();
        waiting = end;
        inBlock = true;
        BodyExecution block = context.newBodyInvoker()
                .withContexts(
                        FilePathDynamicContext.createContextualObject(
                                new FilePath(context.get(FilePath.class).getChannel(), launch.folder()),
                                context.get(FlowNode.class)),
                        EnvironmentExpander.merge(
                                context.get(EnvironmentExpander.class),
                                EnvironmentExpander.constant(launch.variables())))
                .withCallback(new BlockEnd())
                .start();
        try {
            Optional<Throwable> failure = end.get(launch.timeout().toSeconds(), TimeUnit.SECONDS);
            if (failure.isPresent() && isAbort(failure.get())) {
                throw (FlowInterruptedException) failure.get();
            }
            if (failure.isPresent() && !(failure.get() instanceof AbortException)) {
                BuildLog.print(context.get(TaskListener.class), "Warning: the block ended with " + failure.get());
            }
            return OptionalInt.of(failure.isPresent() ? 1 : 0);
        } catch (TimeoutException e) {
            block.cancel(new FlowInterruptedException(Result.ABORTED, true));
            end.join();
            return OptionalInt.empty();
        } catch (ExecutionException e) {
            throw new IOException(e);
        }
    }

    @Override
    public void onResume() {
        if (!inBlock) {
            begin();
        }
    }

    private void ended(Optional<Throwable> failure) {
        inBlock = false;
        CompletableFuture<Optional<Throwable>> end = waiting;
        if (end != null) {
            end.complete(failure);
        } else if (failure.filter(BlockRerunExecution::isAbort).isPresent()) {
            getContext().onFailure(failure.get());
        } else {
            begin();
        }
    }

    private static boolean isAbort(Throwable failure) {
        return failure instanceof FlowInterruptedException abort && abort.isActualInterruption();
    }

    private final class BlockEnd extends BodyExecutionCallback {
        @Serial
        private static final long serialVersionUID = 1L;

        @Override
        public void onSuccess(StepContext context, Object result) {
            ended(Optional.empty());
        }

        @Override
        public void onFailure(StepContext context, Throwable failure) {
            ended(Optional.of(failure));
        }
    }
}
