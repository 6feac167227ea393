package io.fixdetect.cli;

import io.fixdetect.model.Analysis;
import io.fixdetect.view.Json;
import io.fixdetect.view.PlainText;
import java.io.IOException;

/** Shows an analysis, in the same way for a history that was read and for one that is stored. */
final class AnalysisOutput {
    void show(Analysis analysis, Console console) throws IOException {
        if (analysis.mainBuilds() == 0 && analysis.builds() > 0) {
            console.warn("no build is of the main branch, so there are no issues; name it with --main-branch");
        }
        console.print(() -> PlainText.of(analysis), () -> Json.of(analysis));
    }
}
