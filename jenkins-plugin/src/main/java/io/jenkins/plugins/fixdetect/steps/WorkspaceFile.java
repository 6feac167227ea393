package io.jenkins.plugins.fixdetect.steps;

import hudson.AbortException;
import hudson.FilePath;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.jenkinsci.plugins.workflow.steps.StepContext;

/** Keeps the file that a step is given inside the workspace. */
final class WorkspaceFile {
    /** A real result has some kilobytes, most of them a trace or a class path. */
    private static final int MOST_BYTES = 1024 * 1024;

    private WorkspaceFile() {}

    static String text(String file, StepContext context, String step) throws IOException, InterruptedException {
        FilePath source = named(file, context, step);
        if (!source.exists()) {
            throw new IOException(file + ": no such file");
        }
        try (InputStream in = source.read()) {
            return new String(in.readNBytes(MOST_BYTES), StandardCharsets.UTF_8);
        }
    }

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
