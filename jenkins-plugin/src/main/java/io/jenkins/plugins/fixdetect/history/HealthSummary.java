package io.jenkins.plugins.fixdetect.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.model.Analysis;
import io.fixdetect.model.Cost;
import io.fixdetect.model.State;
import io.fixdetect.view.summary.Health;
import io.fixdetect.view.summary.IssueFilter;
import io.fixdetect.view.summary.JobStatus;
import io.fixdetect.view.text.CostText;
import io.fixdetect.view.text.HealthText;
import io.fixdetect.view.text.Printable;
import io.fixdetect.view.text.Words;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/**
 * The part of a {@link JobSummary} that tells a job's health, cost and owners in its usual period. Its texts are printable.
 *
 * @param lastBuilt null if builds have no times
 * @param cost the builds that flakes turned red, and all retries
 */
@Restricted(NoExternalUse.class)
public record HealthSummary(
        String sentence,
        @Nullable Instant lastBuilt,
        int builds,
        Cost cost,
        Health.Trend trend,
        List<Flake> costliest,
        List<Owner> owners) {

    private static final Set<State> OVER = Set.of(State.FIXED, State.DORMANT, State.NOT_RUN);

    /** One of the flakes that have cost most. */
    public record Flake(String id, String title, Cost cost) {
        public String costText() {
            return CostText.phrase(cost);
        }
    }

    /** An owner's open issues, and the cost of all their issues. */
    public record Owner(String name, int issues, Cost cost) {
        /** What the filters of the pages take. */
        public String key() {
            return IssueFilter.plain(name);
        }

        public String query() {
            return URLEncoder.encode(key(), UTF_8);
        }

        public boolean nobody() {
            return name.equals(IssueFilter.NO_OWNER);
        }

        public String label() {
            return nobody() ? "No owner" : name;
        }

        public String issuesText() {
            return Words.count(issues, "open issue");
        }

        public String costText() {
            return CostText.phrase(cost);
        }

        public Owner plus(Owner other) {
            return new Owner(name, issues + other.issues, cost.plus(other.cost));
        }
    }

    static HealthSummary of(Analysis analysis) {
        JobStatus status = JobStatus.of(analysis);
        HealthText text = HealthText.of(status);
        return new HealthSummary(
                text.summary(),
                analysis.lastBuilt().orElse(null),
                text.now().builds(),
                text.now().cost(),
                text.now().against(text.before()),
                status.costliest().stream()
                        .map(issue -> new Flake(
                                issue.id(),
                                Printable.line(issue.title()),
                                issue.costs().in(status.period())))
                        .toList(),
                ownersOf(status)
                        .filter(owner -> owner.issues > 0 || !owner.cost.equals(Cost.NONE))
                        .toList());
    }

    /** A job in which nothing has an owner still counts in a folder's line for that. */
    private static Stream<Owner> ownersOf(JobStatus status) {
        List<JobStatus.OwnerShare> shares = status.owners();
        if (!shares.isEmpty()) {
            return shares.stream().map(share -> new Owner(Printable.line(share.owner()), share.issues(), share.cost()));
        }
        return status.analysis().issues().stream()
                .map(issue -> new Owner(
                        IssueFilter.NO_OWNER,
                        OVER.contains(issue.state()) ? 0 : 1,
                        issue.costs().in(status.period())))
                .reduce(Owner::plus)
                .stream();
    }

    /** None unless some issue has one. */
    public List<Owner> shownOwners() {
        return owners.stream().allMatch(Owner::nobody) ? List.of() : owners;
    }

    public String ownerNames() {
        return Words.some(
                owners.stream()
                        .filter(owner -> !owner.nobody())
                        .map(Owner::name)
                        .toList(),
                2);
    }

    /** "12 of 80 (15%), getting worse". */
    public String redBuilds() {
        return Words.number(cost.redBuilds()) + " of " + Words.number(builds)
                + (cost.redBuilds() == 0 ? "" : " (" + Words.percent(cost.redBuilds() / (double) builds) + ")")
                + (trend == Health.Trend.UNCLEAR
                        ? ""
                        : ", getting " + trend.name().toLowerCase(Locale.ROOT));
    }
}
