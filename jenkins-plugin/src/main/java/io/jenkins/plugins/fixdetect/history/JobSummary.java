package io.jenkins.plugins.fixdetect.history;

import hudson.model.Job;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.page.StateBadge;
import io.fixdetect.view.text.IssuePriority;
import io.fixdetect.view.text.Printable;
import io.fixdetect.view.text.Sentences;
import io.fixdetect.view.text.StatusSummary;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** How a job stands, in a file of its own, so that the job's page and a list of many jobs need open no store. */
public final class JobSummary {
    private static final String FILE = "summary.json";
    private static final int MOST_ISSUES = 5;

    public record Count(StateBadge badge, int number) {}

    public record Line(String id, String title, StateBadge badge, String why) {}

    private final JsonNode json;

    private JobSummary(JsonNode json) {
        this.json = json;
    }

    public static Optional<JobSummary> of(Job<?, ?> job) {
        return JsonFiles.read(job.getRootDir().toPath(), FILE).map(JobSummary::new);
    }

    static void write(Job<?, ?> job, Analysis analysis) throws IOException {
        List<Issue> failing = IssuePriority.sort(analysis.issues()).stream()
                .filter(issue -> issue.state().isFailing())
                .limit(MOST_ISSUES)
                .toList();
        ObjectNode json = Json.document().put("headline", StatusSummary.headline(analysis));
        IssuePriority.counts(analysis.issues()).forEach((state, count) -> json.put(state.name(), count));
        json.putPOJO("failing", failing.stream().map(JobSummary::line));
        JsonFiles.write(job.getRootDir().toPath(), FILE, Json.text(json));
    }

    private static ObjectNode line(Issue issue) {
        return Json.object()
                .put("id", issue.id())
                .put("title", Printable.line(issue.title()))
                .put("state", issue.state().name())
                .put("why", Sentences.why(issue));
    }

    public String getHeadline() {
        return json.path("headline").asString("");
    }

    /** Of every state, what needs attention first. */
    public List<Count> getCounts() {
        return IssuePriority.STATES.stream()
                .map(state -> new Count(StateBadge.of(state), count(state)))
                .toList();
    }

    public int failingCount() {
        return IssuePriority.STATES.stream()
                .filter(State::isFailing)
                .mapToInt(this::count)
                .sum();
    }

    private int count(State state) {
        return json.path(state.name()).asInt(0);
    }

    /** The few that most need attention. */
    public List<Line> getFailing() {
        return json.path("failing")
                .valueStream()
                .map(issue -> new Line(
                        issue.path("id").asString(),
                        issue.path("title").asString(),
                        StateBadge.of(State.valueOf(issue.path("state").asString())),
                        issue.path("why").asString()))
                .toList();
    }
}
