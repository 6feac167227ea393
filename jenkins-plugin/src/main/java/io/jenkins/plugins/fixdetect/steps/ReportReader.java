package io.jenkins.plugins.fixdetect.steps;

import hudson.Util;
import hudson.remoting.VirtualChannel;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.JenkinsNotes;
import io.fixdetect.ingest.Reports;
import io.fixdetect.model.Report;
import java.io.File;
import java.io.IOException;
import java.io.Serial;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jenkins.MasterToSlaveFileCallable;

/** Reads JUnit XML in a workspace with the core's reader. It answers in bytes, which pass Jenkins' class filter. */
final class ReportReader extends MasterToSlaveFileCallable<ReportReader.Answer> {
    @Serial
    private static final long serialVersionUID = 1L;

    private static final int MOST_WARNINGS = 20;

    static final class Answer implements Serializable {
        @Serial
        private static final long serialVersionUID = 1L;

        final ArrayList<String> warnings = new ArrayList<>();
        byte[] report = new byte[0];
        boolean complete;

        private void warn(Object warning) {
            if (warnings.size() < MOST_WARNINGS) {
                warnings.add(warning.toString());
            }
        }
    }

    private final String glob;
    private final String variant;

    ReportReader(String glob, String variant) {
        this.glob = glob;
        this.variant = variant;
    }

    @Override
    public Answer invoke(File workspace, VirtualChannel channel) throws IOException {
        Answer answer = new Answer();
        List<Path> files = !workspace.isDirectory()
                ? List.of()
                : Arrays.stream(Util.createFileSet(workspace, glob)
                                .getDirectoryScanner()
                                .getIncludedFiles())
                        .sorted()
                        .map(workspace.toPath()::resolve)
                        .toList();
        if (files.isEmpty()) {
            answer.warn("no file matches " + glob);
            return answer;
        }
        try {
            Report report = Reports.read(files, answer::warn);
            answer.report = report.runs().isEmpty() ? answer.report : JenkinsNotes.encode(report.withVariant(variant));
            answer.complete = report.complete();
        } catch (InputException unusable) {
            answer.warn(String.valueOf(unusable.getMessage()));
        }
        return answer;
    }
}
