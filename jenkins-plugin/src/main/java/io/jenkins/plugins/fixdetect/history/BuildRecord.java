package io.jenkins.plugins.fixdetect.history;

import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Finding.Verdict;
import io.fixdetect.model.State;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.page.StateBadge;
import io.fixdetect.view.text.Printable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** How a build was judged when it was recorded. It is kept in the build's folder as the core's JSON. */
public final class BuildRecord {
    private static final String FILE = "review.json";

    /** The issue is empty for a failure that the main branch has not had. */
    public record Failure(
            String test,
            String variant,
            Verdict verdict,
            boolean passedOnRetry,
            String summary,
            String issue,
            String title) {}

    public record Change(String issue, String title, boolean isNew, State state) {
        public StateBadge badge() {
            return StateBadge.of(state);
        }
    }

    private final JsonNode json;

    private BuildRecord(JsonNode json) {
        this.json = json;
    }

    public static boolean isIn(Path buildFolder) {
        return Files.exists(JsonFiles.path(buildFolder, FILE));
    }

    public static Optional<BuildRecord> in(Path buildFolder) {
        return JsonFiles.read(buildFolder, FILE).map(BuildRecord::new);
    }

    public static void write(Path buildFolder, BuildReview review) throws IOException {
        JsonFiles.write(buildFolder, FILE, Json.of(review, Optional.empty()));
    }

    public String toJson() {
        return json.toPrettyString();
    }

    public boolean isOutage() {
        return json.path("outage").asBoolean(false);
    }

    public boolean isComplete() {
        return json.path("complete").asBoolean(false);
    }

    /** The tests that the job always runs and this build did not, each with any variant. */
    public List<String> getMissing() {
        return json.path("missing")
                .valueStream()
                .map(test -> (text(test, "test") + " " + text(test, "variant")).strip())
                .toList();
    }

    /** The worst first. */
    public List<Failure> getFailures() {
        return json.path("failures")
                .valueStream()
                .map(failure -> new Failure(
                        text(failure, "test"),
                        text(failure, "variant"),
                        Verdict.valueOf(text(failure, "verdict")),
                        failure.path("passedOnRetry").asBoolean(false),
                        text(failure, "summary"),
                        text(failure, "issue"),
                        text(failure, "title")))
                .sorted(Comparator.comparing(Failure::verdict))
                .toList();
    }

    public List<Change> getChanges() {
        return json.path("changes")
                .valueStream()
                .map(change -> new Change(
                        text(change, "issue"),
                        text(change, "title"),
                        change.path("from").isNull(),
                        State.valueOf(text(change, "to"))))
                .toList();
    }

    private static String text(JsonNode object, String name) {
        return object.path(name).isString() ? Printable.line(object.path(name).asString()) : "";
    }
}
