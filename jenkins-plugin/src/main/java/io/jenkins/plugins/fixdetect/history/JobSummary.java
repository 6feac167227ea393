package io.jenkins.plugins.fixdetect.history;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import hudson.model.Job;
import io.fixdetect.evaluation.JobOverview;
import io.fixdetect.model.State;
import io.fixdetect.view.page.StateBadge;
import io.fixdetect.view.summary.IssueOrder;
import io.fixdetect.view.text.Printable;
import io.fixdetect.view.text.Sentences;
import io.fixdetect.view.text.StatusSummary;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;
import tools.jackson.databind.json.JsonMapper;

/** How a job stands, in a file of its own, so that the job's page and a list of many jobs need open no store. */
@Restricted(NoExternalUse.class)
public final class JobSummary {

    private static final String FILE = "summary.json";
    private static final int MOST_ISSUES = 5;

    public record Count(StateBadge badge, int number) {}

    public record Line(String id, String title, State state, String why) {
        public StateBadge badge() {
            return StateBadge.of(state);
        }
    }

    /** The file has a property for the count of each state. That of release 0.1.0 has no health. */
    record Saved(
            String headline,
            List<Line> failing,
            @Nullable HealthSummary health,
            @JsonAnyGetter @JsonAnySetter Map<String, Integer> counts) {}

    private final Saved saved;

    private JobSummary(Saved saved) {
        this.saved = saved;
    }

    public static Optional<JobSummary> of(Job<?, ?> job) {
        return JsonFiles.read(
                        job.getRootDir().toPath(),
                        FILE,
                        text -> JsonMapper.shared().readValue(text, Saved.class))
                .map(JobSummary::new);
    }

    static void write(Job<?, ?> job, JobOverview overview) throws IOException {
        Saved saved = new Saved(
                StatusSummary.headline(overview),
                IssueOrder.COST.sort(overview.failing(), overview.recent()).stream()
                        .limit(MOST_ISSUES)
                        .map(issue -> new Line(
                                issue.id(), Printable.line(issue.title()), issue.state(), Sentences.why(issue)))
                        .toList(),
                new JobHistory(job).analysis().map(HealthSummary::of).orElse(null),
                Stream.of(State.values()).collect(Collectors.toMap(State::name, overview.counts()::get)));
        JsonFiles.write(job.getRootDir().toPath(), FILE, JsonMapper.shared().writeValueAsString(saved));
    }

    public String getHeadline() {
        return saved.headline;
    }

    /** Of every state, what needs attention first. */
    public List<Count> getCounts() {
        return State.BY_URGENCY.stream()
                .map(state -> new Count(StateBadge.of(state), count(state)))
                .toList();
    }

    public int failingCount() {
        return State.BY_URGENCY.stream()
                .filter(State::isFailing)
                .mapToInt(this::count)
                .sum();
    }

    public int count(State state) {
        return saved.counts.getOrDefault(state.name(), 0);
    }

    public @Nullable HealthSummary getHealth() {
        return saved.health;
    }

    /** The few that most need attention. */
    public List<Line> getFailing() {
        return saved.failing;
    }
}
