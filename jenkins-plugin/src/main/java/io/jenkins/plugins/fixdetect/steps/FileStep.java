package io.jenkins.plugins.fixdetect.steps;

import hudson.FilePath;
import hudson.model.Run;
import hudson.model.TaskListener;
import java.util.Set;
import org.jenkinsci.plugins.workflow.steps.Step;
import org.jenkinsci.plugins.workflow.steps.StepDescriptor;

/** A step that reads or writes one file of the workspace. */
public abstract class FileStep extends Step {
    private final String file;

    FileStep(String file) {
        this.file = file;
    }

    public String getFile() {
        return file;
    }

    public abstract static class FileStepDescriptor extends StepDescriptor {
        @Override
        public Set<Class<?>> getRequiredContext() {
            return Set.of(Run.class, TaskListener.class, FilePath.class);
        }
    }
}
