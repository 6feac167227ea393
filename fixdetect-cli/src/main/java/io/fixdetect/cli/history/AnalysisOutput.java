package io.fixdetect.cli.history;

import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.EvidenceOption;
import io.fixdetect.cli.report.HtmlReport;
import io.fixdetect.experiment.EvidenceTable;
import io.fixdetect.gate.GateReplay;
import io.fixdetect.model.Analysis;
import io.fixdetect.view.json.AnalysisJson;
import io.fixdetect.view.markdown.Markdown;
import io.fixdetect.view.summary.JobStatus;
import io.fixdetect.view.text.PlainText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.node.ObjectNode;

/** Shows an analysis, in the same way for a history that was read and for one that is stored. */
final class AnalysisOutput {
    @Option(names = "--html", paramLabel = "DIR", description = "Also writes a static HTML report into this folder.")
    private @Nullable Path htmlFolder;

    @Mixin
    private ViewOptions view;

    @Mixin
    private EvidenceOption evidence;

    void show(Analysis analysis, Optional<GateReplay> replay, Optional<Path> input, Console console)
            throws IOException {
        if (analysis.mainBuilds() == 0
                && analysis.builds() > 0
                && analysis.settings().mainBranch().isEmpty()) {
            console.warn("no build is of the main branch, so there are no issues; name it with --main-branch");
        }
        JobStatus status = new JobStatus(analysis, view.period(analysis), view.filter());
        evidence.write(() -> EvidenceTable.of(analysis), input, console);
        if (htmlFolder != null) {
            console.inform("wrote " + HtmlReport.write(status.unfiltered(), htmlFolder));
        }
        console.print(
                () -> PlainText.of(status)
                        + replay.map(gate -> "\n" + PlainText.of(gate)).orElse(""),
                () -> {
                    ObjectNode json = AnalysisJson.of(status);
                    replay.ifPresent(gate -> json.set("gate", AnalysisJson.of(gate)));
                    return json;
                },
                () -> Markdown.of(status, replay));
    }
}
