package io.fixdetect.cli.history;

import io.fixdetect.cli.common.UsageException;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Period;
import io.fixdetect.model.State;
import io.fixdetect.view.summary.IssueFilter;
import io.fixdetect.view.summary.IssueOrder;
import io.fixdetect.view.summary.JobStatus;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which period and which issues are shown. */
final class ViewOptions {
    @Option(
            names = "--since",
            paramLabel = "TIME",
            description = "Shows health and cost since then, against the period before: 30d, 12w or 2031-05-01.")
    private @Nullable String since;

    @Option(
            names = "--state",
            split = ",",
            paramLabel = "STATE",
            description = "Lists only issues in these states, such as open,reopened.")
    private List<String> states = new ArrayList<>();

    @Option(
            names = "--owner",
            paramLabel = "NAME",
            description = "Lists only the issues of this owner, or with 'none' those without one.")
    private String owner = "";

    @Option(
            names = "--search",
            paramLabel = "WORDS",
            description = "Lists only issues with all these words in a title, id, test, variant, owner or ticket.")
    private String words = "";

    @Option(
            names = "--sort",
            paramLabel = "ORDER",
            description = "cost (the default), last, first, failures, confidence, title, or owner, which groups them.")
    private IssueOrder order = IssueOrder.COST;

    @Option(names = "--all", description = "Also lists the issues that have long been fixed, dormant or not run.")
    private boolean all;

    IssueFilter filter() {
        return new IssueFilter(
                states.stream().map(ViewOptions::state).collect(Collectors.toSet()), owner, words, all, order);
    }

    Optional<Period> period(Analysis analysis) {
        return Optional.ofNullable(since)
                .map(text -> UsageException.check(() -> JobStatus.since(text, analysis, Instant.now())));
    }

    private static State state(String word) {
        return Stream.of(State.values())
                .filter(state -> state.name().equalsIgnoreCase(word.strip().replaceAll("[- ]", "_")))
                .findFirst()
                .orElseThrow(() -> new UsageException("'" + word + "' is no state; use "
                        + State.BY_URGENCY.stream()
                                .map(state ->
                                        state.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                                .collect(Collectors.joining(", "))));
    }
}
