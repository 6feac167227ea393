package io.jenkins.plugins.fixdetect.steps;

import hudson.AbortException;
import hudson.EnvVars;
import hudson.Extension;
import hudson.FilePath;
import hudson.Util;
import hudson.model.Run;
import hudson.model.TaskListener;
import io.jenkins.plugins.fixdetect.Messages;
import io.jenkins.plugins.fixdetect.config.FieldChecks;
import java.util.Set;
import org.jenkinsci.plugins.workflow.steps.Step;
import org.jenkinsci.plugins.workflow.steps.StepContext;
import org.jenkinsci.plugins.workflow.steps.StepDescriptor;
import org.jenkinsci.plugins.workflow.steps.StepExecution;
import org.jspecify.annotations.Nullable;
import org.kohsuke.stapler.DataBoundConstructor;
import org.kohsuke.stapler.DataBoundSetter;

/** {@code fixDetectPolluters}: finds out whether the build's failed tests are the victims of others, and of which. */
public final class PollutersStep extends Step {
    private String classpath = "";
    private String scan = "";
    private int maxTests = 3;

    @DataBoundConstructor
    public PollutersStep() {}

    public String getClasspath() {
        return classpath;
    }

    @DataBoundSetter
    public void setClasspath(@Nullable String classpath) {
        this.classpath = Util.fixNull(classpath).strip();
    }

    public String getScan() {
        return scan;
    }

    @DataBoundSetter
    public void setScan(@Nullable String scan) {
        this.scan = Util.fixNull(scan).strip();
    }

    public int getMaxTests() {
        return maxTests;
    }

    @DataBoundSetter
    public void setMaxTests(int maxTests) {
        this.maxTests = FieldChecks.budget(maxTests);
    }

    @Override
    public StepExecution start(StepContext context) throws AbortException {
        if (classpath.isEmpty() != scan.isEmpty()) {
            throw new AbortException("fixDetectPolluters takes both classpath and scan or, after Surefire, neither");
        }
        return RepeatableExecution.of(context, new PolluterSearch(classpath, scan, maxTests));
    }

    @Extension
    public static final class DescriptorImpl extends StepDescriptor {
        @Override
        public String getFunctionName() {
            return "fixDetectPolluters";
        }

        @Override
        public String getDisplayName() {
            return Messages.pollutersStep();
        }

        @Override
        public Set<Class<?>> getRequiredContext() {
            return Set.of(Run.class, TaskListener.class, FilePath.class, EnvVars.class);
        }
    }
}
