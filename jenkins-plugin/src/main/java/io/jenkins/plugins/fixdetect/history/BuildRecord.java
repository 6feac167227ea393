package io.jenkins.plugins.fixdetect.history;

import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Finding;
import io.fixdetect.model.State;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.json.ReviewJson;
import io.fixdetect.view.page.StateBadge;
import io.fixdetect.view.text.Printable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** How a build was judged when it was recorded. It is kept in the build's folder, and its texts are made printable. */
@Restricted(NoExternalUse.class)
public final class BuildRecord {

    private static final String FILE = "review.json";

    /** The issue is empty for a failure that the main branch has not had. */
    public record Failure(
            String test,
            String variant,
            Finding.Verdict verdict,
            boolean passedOnRetry,
            String summary,
            String explanation,
            String issue,
            String title) {}

    public record StateChange(String issue, String title, State state) {
        public StateBadge badge() {
            return StateBadge.of(state);
        }
    }

    private final ReviewJson review;

    private BuildRecord(ReviewJson review) {
        this.review = review;
    }

    public static boolean isIn(Path buildFolder) {
        return Files.exists(JsonFiles.path(buildFolder, FILE));
    }

    public static Optional<BuildRecord> in(Path buildFolder) {
        return JsonFiles.read(buildFolder, FILE, ReviewJson::parse).map(BuildRecord::new);
    }

    public static void write(Path buildFolder, BuildReview review) throws IOException {
        JsonFiles.write(buildFolder, FILE, Json.of(review, Optional.empty()));
    }

    /** The id that the history gave the build. */
    public String build() {
        return review.build();
    }

    public String toJson() {
        return Json.text(review.toNode());
    }

    public boolean isOutage() {
        return review.outage();
    }

    public boolean isComplete() {
        return review.complete();
    }

    /** The tests that the job always runs and this build did not, each with any variant. */
    public List<String> getMissing() {
        return review.missing().stream()
                .map(test -> Printable.line(test.test() + " " + test.variant()).strip())
                .toList();
    }

    /** The worst first. */
    public List<Failure> getFailures() {
        return review.failures().stream()
                .map(failure -> new Failure(
                        Printable.line(failure.test()),
                        Printable.line(failure.variant()),
                        failure.verdict(),
                        failure.passedOnRetry(),
                        Printable.line(failure.summary()),
                        Printable.line(failure.explanation().orElse("")),
                        failure.issue().orElse(""),
                        Printable.line(failure.title())))
                .sorted(Comparator.comparing(Failure::verdict))
                .toList();
    }

    /** Of the issues that still stand. */
    public List<StateChange> getChanges() {
        return review.changes().stream()
                .filter(change -> change.mergedInto().isEmpty() && !change.withdrawn() && !change.muteEnded())
                .map(change -> new StateChange(change.issue(), Printable.line(change.title()), change.to()))
                .toList();
    }
}
