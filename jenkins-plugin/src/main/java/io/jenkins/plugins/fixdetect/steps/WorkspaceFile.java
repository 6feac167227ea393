package io.jenkins.plugins.fixdetect.steps;

import hudson.AbortException;
import hudson.FilePath;
import java.io.IOException;
import org.jenkinsci.plugins.workflow.steps.StepContext;

/** Keeps the file that a step is given inside the workspace. */
final class WorkspaceFile {
    private WorkspaceFile() {}

    static FilePath named(String file, StepContext context, String step) throws IOException, InterruptedException {
        FilePath workspace = context.get(FilePath.class);
        if (file.isBlank() || !isInside(file, workspace)) {
            throw new AbortException(step + " needs the name of a file in the workspace, not '" + file + "'");
        }
        return workspace.child(file);
    }

    private static boolean isInside(String file, FilePath workspace) throws IOException, InterruptedException {
        workspace.mkdirs();
        try {
            return workspace.isDescendant(file);
        } catch (IllegalArgumentException absolute) {
            return false;
        }
    }
}
