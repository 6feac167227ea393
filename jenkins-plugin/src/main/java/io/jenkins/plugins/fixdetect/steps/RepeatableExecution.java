package io.jenkins.plugins.fixdetect.steps;

import java.io.IOException;
import java.io.Serial;
import java.io.Serializable;
import jenkins.model.Jenkins;
import org.jenkinsci.plugins.workflow.steps.GeneralNonBlockingStepExecution;
import org.jenkinsci.plugins.workflow.steps.StepContext;
import org.jenkinsci.plugins.workflow.steps.StepExecution;

/** Does a step's work in the background. The work can be done twice, so it starts anew if the controller restarts. */
abstract class RepeatableExecution extends GeneralNonBlockingStepExecution {
    @Serial
    private static final long serialVersionUID = 1L;

    /** It is saved with the build, so it must hold nothing but serializable values. */
    interface Work extends Serializable {
        Object run(StepContext context) throws IOException, InterruptedException;
    }

    private transient volatile boolean stopped;

    RepeatableExecution(StepContext context) {
        super(context);
    }

    static StepExecution of(StepContext context, Work work) {
        return new RepeatableExecution(context) {
            @Serial
            private static final long serialVersionUID = 1L;

            @Override
            Object work() throws IOException, InterruptedException {
                return work.run(getContext());
            }
        };
    }

    /** Returns the step's value. */
    abstract Object work() throws IOException, InterruptedException;

    @Override
    public final boolean start() {
        begin();
        return false;
    }

    final void begin() {
        run(() -> {
            try {
                Object value = work();
                if (!isShuttingDown()) {
                    getContext().onSuccess(value);
                }
            } catch (IOException | InterruptedException | RuntimeException e) {
                if (!stopped && !isShuttingDown()) {
                    throw e;
                }
            }
        });
    }

    /** What the work makes of agents that are being disconnected is no result. */
    static boolean isShuttingDown() {
        Jenkins jenkins = Jenkins.getInstanceOrNull();
        return jenkins == null || jenkins.isTerminating();
    }

    /** The build's log says why it was stopped, and needs no trace of where. */
    @Override
    public final void stop(Throwable cause) throws Exception {
        stopped = true;
        super.stop(cause);
    }

    @Override
    public void onResume() {
        begin();
    }

    /** A block does not go on while Jenkins prepares to restart, so waiting for one would never end. */
    @Override
    public final boolean blocksRestart() {
        return false;
    }
}
