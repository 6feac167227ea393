package io.fixdetect.action.github;

import io.fixdetect.action.http.DeliveryException;
import io.fixdetect.action.http.Endpoint;
import io.fixdetect.action.http.Network;
import io.fixdetect.action.http.Service;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Gate;
import io.fixdetect.view.markdown.Markdown;
import io.fixdetect.view.markdown.MarkdownText;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * The one comment on a pull request, with a section for each job, variant and shard. GitHub cannot make an edit depend on what
 * was read, and a pull request's build may have no right to lock the store. So each call edits, waits, and looks whether its
 * section is still there. Where two have each made a comment, the older takes in the other.
 */
public final class PullRequestComment {
    private static final String MARK = "<!-- fixdetect -->";
    private static final Pattern SECTION =
            Pattern.compile("(?sd)\n<!-- part (\\w+) (\\w+) (\\d{1,18}) -->\n(.*?)(?=\n<!-- part |\\z)");
    private static final int MOST_CHARACTERS = 64_000;
    private static final String CUT = "\n\nThe rest is in the log of that run.";
    private static final int MOST_EDITS = 6;
    private static final Duration SETTLING = Duration.ofSeconds(2);

    /** Job and part are digests. The run is the number in its build's id. */
    private record Section(String job, String part, long run, String text) {}

    private final Service service;
    private final Network network;
    private final String issues;
    private final String comments;
    private @Nullable Predicate<JsonNode> isOwn;

    PullRequestComment(Service service, Network network, String repository, long number) {
        this.service = service;
        this.network = network;
        issues = "repos/" + repository + "/issues/";
        comments = issues + number + "/comments";
    }

    /**
     * Puts a review in the place of the same part's earlier one. One that has nothing to say starts no comment.
     *
     * @param part the variant and shard, or empty for the whole job
     * @throws DeliveryException if that fails
     */
    public void update(String job, String part, BuildReview review, Optional<Gate> gate) {
        String label = Stream.of(job, part)
                .filter(name -> !name.isEmpty())
                .map(MarkdownText::code)
                .collect(Collectors.joining(" "));
        long run = Pattern.compile("\\d{1,18}")
                .matcher(review.build())
                .results()
                .findFirst()
                .map(number -> Long.parseLong(number.group()))
                .orElse(0L);
        Section own = new Section(
                Endpoint.digest(job),
                Endpoint.digest(part),
                run,
                Markdown.of(review, gate)
                        .replaceFirst("\n", Matcher.quoteReplacement(label.isEmpty() ? "\n" : " in " + label + "\n"))
                        .strip());
        boolean silent = review.findings().isEmpty()
                && gate.map(asked -> asked.passes(review)).orElse(true);
        for (int edits = 0; ; edits++) {
            List<JsonNode> found = ownComments();
            if (found.isEmpty()
                    ? silent
                    : found.size() == 1 && textOf(found.get(0)).equals(merge(found, own))) {
                return;
            }
            if (edits == MOST_EDITS) {
                throw new DeliveryException(
                        DeliveryException.Kind.UNAVAILABLE,
                        "GitHub has not kept the comment, or other jobs keep overwriting it.");
            }
            edit(found, own);
            network.pause(SETTLING.plusMillis(ThreadLocalRandom.current().nextLong(SETTLING.toMillis())));
        }
    }

    private void edit(List<JsonNode> found, Section own) {
        try {
            if (found.isEmpty()) {
                service.create(comments, Map.of("body", merge(found, own)));
                return;
            }
            // It reads again after any pause for a rate limit, or it would undo what others have written meanwhile.
            service.send(
                    "PATCH",
                    addressOf(found.get(0)),
                    () -> Service.bytes(Map.of("body", merge(ownComments(), own))),
                    Map.of(),
                    true);
            found.stream()
                    .skip(1)
                    .forEach(extra -> service.send("DELETE", addressOf(extra), () -> new byte[0], Map.of(), true));
        } catch (DeliveryException failure) {
            // The next look shows whether a doubtful write was made, and which comments are left.
            if (failure.kind() != DeliveryException.Kind.UNSURE && !(failure.isGone() && !found.isEmpty())) {
                throw failure;
            }
        }
    }

    private String addressOf(JsonNode comment) {
        return issues + "comments/" + comment.path("id").asLong(0);
    }

    /** Oldest first. Anyone can write the mark, so the author counts too. */
    private List<JsonNode> ownComments() {
        return GitHub.list(service, comments).stream()
                .filter(comment -> textOf(comment).startsWith(MARK) && author().test(comment.path("user")))
                .toList();
    }

    /** The token of a workflow or an app has no user, and writes as a bot. */
    private Predicate<JsonNode> author() {
        if (isOwn == null) {
            try {
                JsonNode login = service.get("user").json().path("login");
                isOwn = user -> user.path("login").equals(login);
            } catch (DeliveryException failure) {
                if (failure.kind() != DeliveryException.Kind.REFUSED) {
                    throw failure;
                }
                isOwn = user -> user.path("type").asString("").equals("Bot");
            }
        }
        return isOwn;
    }

    private static String textOf(JsonNode comment) {
        return comment.path("body").asString("").replace("\r\n", "\n").strip();
    }

    /** A job's later run replaces all sections of its earlier ones, and an earlier run that ends late replaces none. */
    private static String merge(List<JsonNode> found, Section own) {
        Map<String, Section> sections = new LinkedHashMap<>();
        Stream.concat(
                        found.stream()
                                .flatMap(comment ->
                                        SECTION.matcher(textOf(comment)).results())
                                .map(match -> new Section(
                                        match.group(1),
                                        match.group(2),
                                        Long.parseLong(match.group(3)),
                                        match.group(4).strip())),
                        Stream.of(own))
                .forEach(section -> sections.merge(
                        section.job + section.part, section, (old, other) -> old.run > other.run ? old : other));
        Map<String, Long> latest =
                sections.values().stream().collect(Collectors.toMap(Section::job, Section::run, Math::max));
        List<Section> kept = sections.values().stream()
                .filter(section -> latest.getOrDefault(section.job, 0L) == section.run)
                .toList();
        int longest = MOST_CHARACTERS;
        while (render(kept, longest).length() > MOST_CHARACTERS && longest > 0) {
            longest = longest * 3 / 4;
        }
        return render(kept, longest);
    }

    private static String render(List<Section> sections, int longest) {
        return sections.stream()
                .map(section -> "\n\n<!-- part " + section.job + " " + section.part + " " + section.run + " -->\n"
                        + clip(section.text, longest))
                .collect(Collectors.joining("", MARK, ""));
    }

    /** No code span goes beyond its line, so a cut between lines brings no text to life. */
    private static String clip(String text, int longest) {
        return text.length() <= longest
                ? text
                : (text.substring(0, Math.max(0, text.lastIndexOf('\n', longest - CUT.length())))
                                        .strip()
                                + CUT)
                        .strip();
    }
}
