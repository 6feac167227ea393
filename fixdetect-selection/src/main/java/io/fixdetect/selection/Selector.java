package io.fixdetect.selection;

import io.fixdetect.ingest.InputException;
import io.fixdetect.model.ReviewedBuild;
import io.fixdetect.model.TestId;
import io.fixdetect.selection.code.AffectedTests;
import io.fixdetect.selection.code.Codebase;
import io.fixdetect.selection.learning.BoostedTrees;
import io.fixdetect.selection.learning.FeatureHistory;
import io.fixdetect.selection.learning.FeatureTable;
import io.fixdetect.selection.learning.TestHistory;
import io.fixdetect.selection.learning.TrainingBuild;
import io.fixdetect.source.FileIndex;
import io.fixdetect.view.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Selects tests for changes. Where it cannot do so safely, it selects everything and says why. Not thread-safe. */
public final class Selector implements AutoCloseable {
    private final Codebase codebase;
    private final Unit unit;
    private final boolean flakyLabels;
    private FeatureHistory featureHistory;
    private Set<TestId> awaited;
    private Cut cut = new Cut(Goal.Cost.TESTS, 1, 0);
    private @Nullable BoostedTrees trees;
    private String whyEverything = "";

    private Selector(Codebase codebase, Unit unit, boolean flakyLabels, FeatureHistory featureHistory) {
        this.codebase = codebase;
        this.unit = unit;
        this.flakyLabels = flakyLabels;
        this.featureHistory = featureHistory;
        this.awaited = featureHistory.awaited();
    }

    public static Selector of(SelectionModel model, Codebase codebase) {
        SelectionModel.Facts facts = model.facts();
        Selector selector = new Selector(codebase, facts.unit(), facts.flakyLabels(), model.featureHistory(codebase));
        selector.cut = facts.cut();
        if (facts.usesGraph() && !codebase.hasGraph() && facts.cut().threshold() > 0) {
            selector.whyEverything = "the model's target was met with a dependency graph, and none is given";
            return selector;
        }
        try {
            selector.trees = model.trees();
        } catch (BoostedTrees.Unavailable e) {
            selector.whyEverything = String.valueOf(e.getMessage());
        }
        return selector;
    }

    /** One that always selects everything, for the reason given. */
    public static Selector ofEverything(String why, Codebase codebase) {
        Selector selector = new Selector(codebase, Unit.CLASS, true, new FeatureHistory(codebase));
        selector.whyEverything = why;
        return selector;
    }

    /** Makes it select all the tests that it knows, for the reason given unless it has one. Returns this selector. */
    public Selector withEverything(String why) {
        close();
        whyEverything = whyEverything.isEmpty() ? why : whyEverything;
        return this;
    }

    /** Takes a budget in place of the model's cut, and so of any target. Returns this selector. */
    public Selector withBudget(Goal.Cost cost, double share) {
        cut = new Cut(cost, Goal.budget(cost, share).budget().orElseThrow(), 0);
        return this;
    }

    /** Learns the builds that have come since the model was trained. The trees stay as they are. */
    public void catchUp(Past past) throws InputException {
        Consumer<ReviewedBuild> learn =
                build -> featureHistory.learn(TrainingBuild.of(build, unit::nameOf, flakyLabels));
        Optional<Set<TestId>> waiting = past.replay(featureHistory.lastBuild(), learn);
        if (waiting.isEmpty()) {
            withEverything("the history lacks the model's last build, "
                    + featureHistory.lastBuild().orElseThrow() + ", so they do not belong together");
            featureHistory = new FeatureHistory(codebase);
            waiting = past.replay(Optional.empty(), learn);
        }
        awaited = waiting.orElseThrow();
    }

    /** Takes paths from the root of the repository. */
    public Selection select(List<String> changedFiles) {
        Set<TestHistory> suite = new LinkedHashSet<>(featureHistory.suite());
        codebase.listedTests().stream()
                .map(test -> featureHistory.recordOf(unit.nameOf(test)))
                .filter(test -> test.path().isEmpty() || !codebase.lacks(test.path()))
                .forEach(suite::add);
        AffectedTests reach = codebase.reach(Optional.of(changedFiles));
        FeatureTable table = new FeatureTable(featureHistory, List.copyOf(suite), Optional.of(changedFiles), reach);
        CandidateTests candidateTests = CandidateTests.of(
                table, codebase, awaited.stream().map(unit::nameOf).collect(Collectors.toSet()));
        List<Choice> unknown = unknownTests(suite, changedFiles);
        if (trees == null || suite.isEmpty() || featureHistory.removed().size() > suite.size()) {
            return everything(
                    trees == null ? whyEverything : "most of the history's tests are not in the repository",
                    candidateTests,
                    unknown);
        }
        try {
            return choose(candidateTests, new Ranking(candidateTests, trees.risks(table), cut.cost()), unknown, reach);
        } catch (BoostedTrees.Unavailable e) {
            return everything(String.valueOf(e.getMessage()), candidateTests, unknown);
        }
    }

    private List<Choice> unknownTests(Set<TestHistory> suite, List<String> changedFiles) {
        FileIndex changed = new FileIndex(changedFiles);
        Set<String> known = new HashSet<>();
        Set<String> claimed = new HashSet<>();
        for (TestHistory test : suite) {
            known.add(test.name().topLevelClass());
            claimed.add(test.path());
            claimed.addAll(codebase.filesOf(test.name()));
            claimed.addAll(changed.filesOf(test.name()));
        }
        return codebase.unknownTests(known, claimed, changedFiles).entrySet().stream()
                .map(test -> new Choice(
                        test.getKey(), test.getValue(), true, Standing.NEW, () -> "new, or not in recent builds"))
                .toList();
    }

    private Selection everything(String why, CandidateTests candidateTests, List<Choice> unknown) {
        List<Choice> choices = new ArrayList<>(unknown);
        for (int row = 0; row < candidateTests.table().rows(); row++) {
            TestHistory test = candidateTests.table().test(row);
            choices.add(new Choice(
                    test.name().name(), test.path(), true, candidateTests.standing(row), () -> "everything runs"));
        }
        OptionalDouble time = candidateTests.whole().seconds() > 0 ? OptionalDouble.of(1) : OptionalDouble.empty();
        return new Selection(Optional.of(why), choices, 1, time, List.of());
    }

    private Selection choose(
            CandidateTests candidateTests, Ranking ranking, List<Choice> unknown, AffectedTests reach) {
        List<Integer> rows = ranking.selectWithTheRiskiest(cut);
        if (rows.isEmpty()) {
            // Most CI steps take a run without reports for a fault.
            rows = ranking.order().subList(0, 1);
        }
        Set<Integer> selected = new HashSet<>(rows);
        List<Choice> choices = new ArrayList<>(unknown);
        List<Choice> leftOut = new ArrayList<>();
        for (int i = 0; i < ranking.order().size(); i++) {
            int row = ranking.order().get(i);
            int place = i + 1;
            boolean runs = selected.contains(row);
            TestHistory test = candidateTests.table().test(row);
            (runs ? choices : leftOut)
                    .add(new Choice(
                            test.name().name(),
                            test.path(),
                            runs,
                            candidateTests.standing(row),
                            () -> SelectionReasons.of(candidateTests, row, place, runs)));
        }
        choices.addAll(leftOut);
        ScoreTotals totals = new ScoreTotals();
        // A test that was never run is taken to be like the average one.
        CostAndFailures fresh =
                ranking.whole().times((double) unknown.size() / ranking.order().size());
        CostAndFailures whole = ranking.whole().plus(fresh);
        CostAndFailures taken = candidateTests.sum(rows).plus(fresh);
        totals.add(whole, taken);
        return new Selection(
                Optional.empty(),
                choices,
                totals.score().tests(),
                totals.score().time(),
                notes(taken, whole, reach));
    }

    private List<String> notes(CostAndFailures selected, CostAndFailures whole, AffectedTests reach) {
        List<String> notes = new ArrayList<>();
        List<String> unknown = reach.unknownFiles();
        if (!unknown.isEmpty()) {
            notes.add("the dependency graph does not know " + unknown.get(0)
                    + (unknown.size() == 1 ? "" : " and " + Words.count(unknown.size() - 1, "other file"))
                    + ", so more tests are candidates");
        }
        List<TestHistory> removed = featureHistory.removed();
        if (!removed.isEmpty()) {
            notes.add(Words.count(removed.size(), "known test")
                    + " left out, since the repository lacks the file, such as "
                    + removed.get(0).path());
        }
        if (cut.cost() == Goal.Cost.TIME && whole.seconds() == 0) {
            notes.add("no test has a duration, so the budget is taken as a share of the tests");
        }
        if (selected.cost(cut.cost()) > cut.allowance(whole)) {
            notes.add("with the riskiest test and those that always run, the selection exceeds the cap of "
                    + Words.share(cut.cap()));
        }
        return notes;
    }

    @Override
    public void close() {
        if (trees != null) {
            trees.close();
            trees = null;
        }
    }
}
