package io.fixdetect.cli.history;

import io.fixdetect.cli.git.Checkout;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Gate;
import io.fixdetect.model.TestId;
import io.fixdetect.source.TestFiles;
import io.fixdetect.symptom.text.Digests;
import io.fixdetect.view.text.GateSentences;
import io.fixdetect.view.text.Printable;
import io.fixdetect.view.text.Sentences;
import io.fixdetect.view.text.StatusSummary;
import io.fixdetect.view.text.Words;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** A build's failures, each at the line of its test where that can be found, in the forms that GitHub and GitLab show. */
final class Annotations {
    /** GitHub shows no more of a job. */
    private static final int MOST = 50;

    /** @param path empty if it is not known */
    private record Note(boolean blocks, String title, String text, String path, int line) {}

    private final List<Note> notes = new ArrayList<>();
    private final Optional<String> refusal;

    Annotations(BuildReview review, Build build, Optional<Gate> gate, Optional<Path> repo) {
        refusal = gate.filter(asked -> !asked.passes(review)).map(asked -> Sentences.gate(asked, review));
        Set<Finding> blockers =
                new HashSet<>(gate.map(asked -> asked.blockers(review)).orElse(List.of()));
        TestFiles files = new TestFiles(
                review.findings().isEmpty()
                        ? List.of()
                        : repo.map(Annotations::filesIn).orElse(List.of()));
        Map<TestId, Failure> failures = new HashMap<>();
        build.reports()
                .forEach(report -> report.runs()
                        .forEach(run -> run.failures().stream()
                                .findFirst()
                                .ifPresent(failure -> failures.put(run.test(), failure))));
        StatusSummary.findings(review).stream()
                .sorted(Comparator.comparing(finding -> !blockers.contains(finding)))
                .limit(MOST)
                .forEach(finding -> {
                    Failure failure = failures.getOrDefault(finding.test(), Failure.UNKNOWN);
                    List<String> fitting = files.of(finding.test(), failure);
                    String path = fitting.size() == 1 ? fitting.get(0) : "";
                    notes.add(new Note(
                            blockers.contains(finding),
                            Words.test(finding.test(), finding.variant()) + ": "
                                    + Words.verdict(finding.verdict(), review.main()),
                            finding.issue().map(id -> id + " ").orElse("") + finding.title() + ". "
                                    + GateSentences.explain(finding, review.main()),
                            path,
                            lineOf(path, failure)));
                });
    }

    private static List<String> filesIn(Path repo) {
        try {
            return Checkout.around(repo).files();
        } catch (InputException unreadable) {
            // Reading the changes from it has said what is wrong.
            return List.of();
        }
    }

    private static int lineOf(String path, Failure failure) {
        String name = Pattern.quote(path.substring(path.lastIndexOf('/') + 1));
        Matcher line = Pattern.compile("\\b" + name + "(?::(?:line )?|\", line )(\\d{1,7})")
                .matcher(failure.trace());
        return !path.isEmpty() && line.find() ? Integer.parseInt(line.group(1)) : 1;
    }

    void writeWorkflowCommands(Writer out) throws IOException {
        if (refusal.isPresent()) {
            out.write("::error title=fixdetect::" + message(refusal.get()) + "\n");
        }
        for (Note note : notes) {
            out.write((note.blocks ? "::error " : "::warning ")
                    + (note.path.isEmpty() ? "" : "file=" + property(note.path) + ",line=" + note.line + ",")
                    + "title=" + property(note.title) + "::" + message(note.text) + "\n");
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
        for (Note note : notes) {
            entries.addObject()
                    .put("description", Printable.line(note.title + ". " + note.text))
                    .put("check_name", "fixdetect")
                    .put("fingerprint", HexFormat.of().formatHex(Digests.of(note.title, note.text)))
                    .put("severity", note.blocks ? "blocker" : "info")
                    .putObject("location")
                    .put("path", note.path.isEmpty() ? ".gitlab-ci.yml" : note.path)
                    .putObject("lines")
                    .put("begin", note.line);
        }
        out.write(entries + "\n");
    }
}
