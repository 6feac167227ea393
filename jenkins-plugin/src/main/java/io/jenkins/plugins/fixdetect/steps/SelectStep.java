package io.jenkins.plugins.fixdetect.steps;

import hudson.AbortException;
import hudson.EnvVars;
import hudson.Extension;
import hudson.FilePath;
import hudson.Util;
import hudson.model.Run;
import hudson.model.TaskListener;
import io.jenkins.plugins.fixdetect.Messages;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jenkinsci.plugins.workflow.steps.Step;
import org.jenkinsci.plugins.workflow.steps.StepContext;
import org.jenkinsci.plugins.workflow.steps.StepDescriptor;
import org.jenkinsci.plugins.workflow.steps.StepExecution;
import org.jspecify.annotations.Nullable;
import org.kohsuke.stapler.DataBoundConstructor;
import org.kohsuke.stapler.DataBoundSetter;

/** {@code fixDetectSelect}: writes the files that have a build tool run only the tests that a side branch is likely to break. */
public final class SelectStep extends Step {
    private String includesFile = "";
    private String excludesFile = "";
    private String gradleScript = "";
    private String pytestPlugin = "";
    private String list = "";
    private boolean classes;
    private double budget = 0.33;

    @DataBoundConstructor
    public SelectStep() {}

    public String getIncludesFile() {
        return includesFile;
    }

    @DataBoundSetter
    public void setIncludesFile(@Nullable String includesFile) {
        this.includesFile = Util.fixNull(includesFile).strip();
    }

    public String getExcludesFile() {
        return excludesFile;
    }

    @DataBoundSetter
    public void setExcludesFile(@Nullable String excludesFile) {
        this.excludesFile = Util.fixNull(excludesFile).strip();
    }

    public String getGradleScript() {
        return gradleScript;
    }

    @DataBoundSetter
    public void setGradleScript(@Nullable String gradleScript) {
        this.gradleScript = Util.fixNull(gradleScript).strip();
    }

    public String getPytestPlugin() {
        return pytestPlugin;
    }

    @DataBoundSetter
    public void setPytestPlugin(@Nullable String pytestPlugin) {
        this.pytestPlugin = Util.fixNull(pytestPlugin).strip();
    }

    public String getList() {
        return list;
    }

    @DataBoundSetter
    public void setList(@Nullable String list) {
        this.list = Util.fixNull(list).strip();
    }

    public boolean isClasses() {
        return classes;
    }

    @DataBoundSetter
    public void setClasses(boolean classes) {
        this.classes = classes;
    }

    public double getBudget() {
        return budget;
    }

    @DataBoundSetter
    public void setBudget(double budget) {
        this.budget = budget;
    }

    @Override
    public StepExecution start(StepContext context) throws AbortException {
        TreeMap<String, String> files = new TreeMap<>(Map.of(
                "--includes-file",
                includesFile,
                "--excludes-file",
                excludesFile,
                "--gradle-script",
                gradleScript,
                "--pytest-plugin",
                pytestPlugin,
                "--list",
                list));
        files.values().removeIf(String::isEmpty);
        if (files.isEmpty()) {
            throw new AbortException(
                    "fixDetectSelect needs a file to write: includesFile, excludesFile, gradleScript, pytestPlugin or list");
        }
        if (!(budget > 0 && budget <= 1)) {
            throw new AbortException(
                    "The budget of fixDetectSelect is a share of the tests, such as 0.33, and cannot be " + budget);
        }
        return RepeatableExecution.of(context, new TestSelection(files, classes, budget));
    }

    @Extension
    public static final class DescriptorImpl extends StepDescriptor {
        @Override
        public String getFunctionName() {
            return "fixDetectSelect";
        }

        @Override
        public String getDisplayName() {
            return Messages.selectStep();
        }

        @Override
        public Set<Class<?>> getRequiredContext() {
            return Set.of(Run.class, TaskListener.class, FilePath.class, EnvVars.class);
        }
    }
}
