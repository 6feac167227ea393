package io.fixdetect.cli.history;

import io.fixdetect.cli.git.Checkout;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Gate;
import io.fixdetect.symptom.text.Digests;
import io.fixdetect.view.markdown.FailureNote;
import io.fixdetect.view.text.Printable;
import io.fixdetect.view.text.Sentences;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** A build's failures, each at the line of its test where that can be found, in the forms that GitHub and GitLab show. */
final class Annotations {
    private final List<FailureNote> notes;
    private final Optional<String> refusal;

    Annotations(BuildReview review, Build build, Optional<Gate> gate, Optional<Path> repo) {
        refusal = gate.filter(asked -> !asked.passes(review)).map(asked -> Sentences.gate(asked, review));
        notes = FailureNote.of(
                review,
                build,
                gate,
                review.findings().isEmpty()
                        ? List.of()
                        : repo.map(Annotations::filesIn).orElse(List.of()));
    }

    private static List<String> filesIn(Path repo) {
        try {
            return Checkout.around(repo).files();
        } catch (InputException unreadable) {
            // Reading the changes from it has said what is wrong.
            return List.of();
        }
    }

    void writeWorkflowCommands(Writer out) throws IOException {
        if (refusal.isPresent()) {
            out.write("::error title=fixdetect::" + message(refusal.get()) + "\n");
        }
        for (FailureNote note : notes) {
            out.write((note.blocks() ? "::error " : "::warning ")
                    + (note.path().isEmpty() ? "" : "file=" + property(note.path()) + ",line=" + note.line() + ",")
                    + "title=" + property(note.title()) + "::" + message(note.text()) + "\n");
        }
    }

    private static String message(String text) {
        return Printable.line(text).replace("%", "%25");
    }

    private static String property(String text) {
        return message(text).replace(":", "%3A").replace(",", "%2C");
    }

    /** GitLab drops an entry that has no place, so one whose file is not known stands at that of the pipeline. */
    void writeCodeQuality(Writer out) throws IOException {
        ArrayNode entries = JsonNodeFactory.instance.arrayNode();
        for (FailureNote note : notes) {
            entries.addObject()
                    .put("description", Printable.line(note.title() + ". " + note.text()))
                    .put("check_name", "fixdetect")
                    .put("fingerprint", HexFormat.of().formatHex(Digests.of(note.title(), note.text())))
                    .put("severity", note.blocks() ? "blocker" : "info")
                    .putObject("location")
                    .put("path", note.path().isEmpty() ? ".gitlab-ci.yml" : note.path())
                    .putObject("lines")
                    .put("begin", note.line());
        }
        out.write(entries + "\n");
    }
}
