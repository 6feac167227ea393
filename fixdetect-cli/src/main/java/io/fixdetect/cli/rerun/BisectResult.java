package io.fixdetect.cli.rerun;

import io.fixdetect.causal.Bisection;
import io.fixdetect.cli.git.Checkout.Node;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Tally;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.text.Printable;
import io.fixdetect.view.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import tools.jackson.databind.node.ObjectNode;

/**
 * Where a bisection ended.
 *
 * @param stop what ended it early, or the empty string
 */
record BisectResult(Bisection search, List<Node> commits, double confidence, int runs, String stop) {
    private static final int MOST_CANDIDATES = 10;
    private static final double LEAST_PROBABILITY = 0.01;

    enum Outcome {
        FOUND,
        /** It is one of a few commits, which cannot be tested apart. */
        NARROWED,
        /** The good commit has the failure too. */
        OLDER,
        NOT_REPRODUCED,
        INCONCLUSIVE
    }

    /** For a line of progress. */
    static String lead(Bisection search, List<Node> commits) {
        if (search.runsWith(0).failed() == 0) {
            return "";
        }
        Bisection.Suspects suspects = search.suspects();
        int last = suspects.commits().get(suspects.commits().size() - 1);
        return "; likeliest: "
                + (last == 0
                        ? "an older commit"
                        : Words.commit(commits.get(last).id())) + ", " + Words.confidence(suspects.probability());
    }

    Outcome outcome() {
        if (!search.isSettled(confidence)) {
            return search.runsWith(0).failed() == 0 && search.runsWith(0).runs() > 0
                    ? Outcome.NOT_REPRODUCED
                    : Outcome.INCONCLUSIVE;
        }
        if (search.suspects().commits().size() > 1) {
            return Outcome.NARROWED;
        }
        return likeliest() == 0 ? Outcome.OLDER : Outcome.FOUND;
    }

    private int likeliest() {
        return search.suspects().commits().get(0);
    }

    Optional<Decision> asExperiment(String issue) {
        return outcome() == Outcome.FOUND && search.runsWithout(likeliest()).runs() > 0
                ? Optional.of(new Decision.Experiment(
                        issue,
                        commits.get(likeliest()).id(),
                        search.runsWith(likeliest()),
                        search.runsWithout(likeliest())))
                : Optional.empty();
    }

    private String summary() {
        String sure = Words.confidence(search.suspects().probability()) + " probable";
        String all = "It failed " + tally(search.runsWith(0)) + ".";
        return switch (outcome()) {
            case FOUND ->
                "Introduced by " + name(likeliest()) + ": " + sure + ". It failed "
                        + tally(search.runsWith(likeliest())) + " with that commit, and "
                        + tally(search.runsWithout(likeliest())) + " without.";
            case NARROWED ->
                "Introduced by one of "
                        + Words.count(search.suspects().commits().size(), "commit") + " that cannot be tested apart"
                        + (likeliest() == 0 ? ", or before them" : "") + ": " + sure + ". " + all;
            case OLDER ->
                "The good commit has the failure too: " + sure + ". " + all + " Name an older one with --good.";
            case NOT_REPRODUCED ->
                "Not reproduced: the bad commit failed " + tally(search.runsWith(0)) + ", and " + stop + ".";
            case INCONCLUSIVE ->
                "Inconclusive: " + stop + "." + (search.runsWith(0).runs() == 0 ? "" : " " + all);
        };
    }

    private static String tally(Tally tally) {
        return Words.number(tally.failed()) + " of " + Words.count(tally.runs(), "run");
    }

    private String name(int commit) {
        Node node = commits.get(commit);
        return Words.commit(node.id()) + (commit == 0 ? " or older" : " (" + node.subject() + ")");
    }

    private List<Integer> candidates() {
        if (search.runsWith(0).failed() == 0) {
            return List.of();
        }
        return outcome() == Outcome.NARROWED
                ? search.suspects().commits()
                : IntStream.range(0, commits.size())
                        .filter(commit -> search.probability(commit) >= LEAST_PROBABILITY)
                        .boxed()
                        .sorted(Comparator.comparingDouble(search::probability).reversed())
                        .toList();
    }

    String text() {
        StringBuilder text = new StringBuilder(Printable.line(summary()) + "\n");
        if (outcome() == Outcome.NARROWED || outcome() == Outcome.INCONCLUSIVE) {
            candidates().stream()
                    .limit(MOST_CANDIDATES)
                    .forEach(commit -> text.append(String.format(
                            Locale.ROOT,
                            "%7s  %s\n",
                            Words.confidence(search.probability(commit)),
                            Printable.line(name(commit)))));
        }
        return text.toString();
    }

    ObjectNode json() {
        return Json.document()
                .put("outcome", outcome().name())
                .put("summary", summary())
                .put(
                        "commit",
                        outcome() == Outcome.FOUND ? commits.get(likeliest()).id() : null)
                .put("runs", runs)
                .putPOJO("candidates", candidates().stream().map(this::candidate));
    }

    private ObjectNode candidate(int commit) {
        return Json.object()
                .put("commit", commits.get(commit).id())
                .put("subject", commits.get(commit).subject())
                .put("orOlder", commit == 0)
                .put("probability", Json.share(search.probability(commit)))
                .set("with", Json.tally(search.runsWith(commit)))
                .set("without", Json.tally(search.runsWithout(commit)));
    }
}
