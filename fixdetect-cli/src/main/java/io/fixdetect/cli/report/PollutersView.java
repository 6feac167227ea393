package io.fixdetect.cli.report;

import io.fixdetect.ingest.results.PolluterBaseline;
import io.fixdetect.model.StateChanges;
import io.fixdetect.model.TestId;
import io.fixdetect.polluters.names.RootNames;
import io.fixdetect.polluters.rank.ChangeKind;
import io.fixdetect.polluters.rank.RootFinding;
import io.fixdetect.symptom.secrets.Secrets;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.json.ReviewJson.GateSummary;
import io.fixdetect.view.text.GateResult;
import io.fixdetect.view.text.TextLines;
import io.fixdetect.view.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** What the polluter agent found, as text, JSON and the contents of a page. */
public final class PollutersView {
    private static final int TESTS_IN_TEXT = 5;
    private static final int CHANGES_IN_TEXT = 3;
    private static final int CHANGES_ON_THE_PAGE = 10;
    private static final int ROOTS_IN_TEXT = 2;
    private static final int CLASSES_IN_TEXT = 5;

    /** One test or class, with what it left. */
    public record Row(String test, boolean isClass, boolean isNew, List<StateChanges.Difference> changes) {
        public List<StateChanges.Difference> changesOnThePage() {
            return changes.subList(0, Math.min(CHANGES_ON_THE_PAGE, changes.size()));
        }

        /** Empty if the page has them all. */
        public List<String> moreChanges() {
            int more = changes.size() - CHANGES_ON_THE_PAGE;
            return more > 0 ? List.of("and " + Words.number(more) + " more") : List.of();
        }
    }

    /** One root with its tests, new ones first. */
    public record Entry(RootFinding finding, List<Row> rows) {
        public boolean isNew() {
            return rows.stream().anyMatch(Row::isNew);
        }

        public String testCount() {
            return Words.count(rows.size(), "test");
        }
    }

    /** The findings that are folded for one reason. */
    public record Fold(String reason, List<Entry> entries) {}

    private final StateChanges found;
    private final boolean all;
    private final Optional<PolluterBaseline> baseline;
    private final List<Entry> findings;
    private final List<Entry> folded;
    private final List<Row> polluters;

    /**
     * Takes the findings in the order of their rank.
     *
     * @param all whether none is folded
     */
    public PollutersView(
            StateChanges found, List<RootFinding> ranked, boolean all, Optional<PolluterBaseline> baseline) {
        this.found = found;
        this.all = all;
        this.baseline = baseline;
        this.findings = (all ? oneForEachRoot(ranked) : ranked)
                .stream()
                        .filter(this::isShown)
                        .map(this::entryOf)
                        .sorted(Comparator.comparing(entry -> !entry.isNew()))
                        .toList();
        this.folded = ranked.stream()
                .filter(finding -> !isShown(finding))
                .map(this::entryOf)
                .toList();
        this.polluters = byTest(findings);
    }

    private static Collection<RootFinding> oneForEachRoot(List<RootFinding> ranked) {
        Map<Set<String>, RootFinding> byRoot = new LinkedHashMap<>();
        ranked.forEach(finding -> byRoot.merge(
                finding.roots(),
                finding,
                (best, rest) -> new RootFinding(
                        best.root(),
                        best.roots(),
                        best.evidence(),
                        Stream.concat(best.tests().stream(), rest.tests().stream())
                                .toList(),
                        best.readers())));
        return byRoot.values();
    }

    private boolean isShown(RootFinding finding) {
        return all || !finding.evidence().isFolded();
    }

    private Entry entryOf(RootFinding finding) {
        return new Entry(
                finding,
                finding.tests().stream()
                        .map(TestId::new)
                        .map(test -> rowOf(
                                test,
                                isShown(finding)
                                        && baseline.filter(accepted -> !finding.roots().stream()
                                                        .allMatch(root -> accepted.accepts(test, root)))
                                                .isPresent(),
                                found.polluters().getOrDefault(test, List.of()).stream()
                                        .filter(change -> finding.roots().contains(change.root()))))
                        .sorted(Comparator.comparing(row -> !row.isNew))
                        .toList());
    }

    private static Row rowOf(TestId test, boolean isNew, Stream<StateChanges.Difference> changes) {
        return new Row(
                test.value(),
                test.name().isEmpty(),
                isNew,
                changes.sorted(Comparator.comparing(
                                change -> !ChangeKind.named(change.kind()).mayHarm()))
                        .map(PollutersView::masked)
                        .toList());
    }

    private static StateChanges.Difference masked(StateChanges.Difference change) {
        return new StateChanges.Difference(
                change.root(),
                change.path(),
                ChangeKind.named(change.kind()).name(),
                Secrets.mask(change.before()),
                Secrets.mask(change.after()),
                Secrets.mask(change.summary()));
    }

    public String headline() {
        int count = polluters.size();
        return (count == 0 ? "No polluter" : Words.count(count, "polluter")) + " among "
                + Words.count(found.tests().size(), "test")
                + (count == 0 ? "" : ", in " + Words.count(findings.size(), "finding"))
                + (baseline.isEmpty()
                        ? ""
                        : "; " + (newPolluters() == 0 ? "none" : Words.number(newPolluters())) + " new");
    }

    private long newPolluters() {
        return polluters.stream().filter(Row::isNew).count();
    }

    /** New ones first, and then by rank. */
    public List<Entry> findings() {
        return findings;
    }

    /** The same by test, each at the place of its best finding. */
    private static List<Row> byTest(List<Entry> findings) {
        Map<String, Row> byTest = new LinkedHashMap<>();
        findings.stream()
                .flatMap(entry -> entry.rows.stream())
                .forEach(row -> byTest.merge(
                        row.test,
                        row,
                        (first, next) -> new Row(
                                first.test,
                                first.isClass,
                                first.isNew || next.isNew,
                                Stream.concat(first.changes.stream(), next.changes.stream())
                                        .toList())));
        return byTest.values().stream()
                .sorted(Comparator.comparing(row -> !row.isNew))
                .toList();
    }

    public List<Fold> folds() {
        return folded.stream()
                .collect(Collectors.groupingBy(entry -> entry.finding.evidence(), TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(fold -> new Fold(fold.getKey().foldedAs(), fold.getValue()))
                .toList();
    }

    public String foldedHeadline() {
        return Words.count(folded.size(), "finding") + (folded.size() == 1 ? " is" : " are")
                + " folded as probably harmless";
    }

    /** The tests that leave nothing of their own, and put back a root that is not folded. */
    public List<Row> cleaners() {
        Set<String> polluting = polluters.stream().map(Row::test).collect(Collectors.toSet());
        Set<String> roots = findings.stream()
                .flatMap(entry -> entry.finding.roots().stream())
                .collect(Collectors.toSet());
        return found.cleaners().entrySet().stream()
                .map(test -> rowOf(
                        test.getKey(),
                        false,
                        test.getValue().stream()
                                .filter(change -> all
                                        || (roots.contains(change.root())
                                                && ChangeKind.named(change.kind())
                                                        .mayHarm()))))
                .filter(row -> !row.changes.isEmpty() && !polluting.contains(row.test))
                .toList();
    }

    public List<String> stopped() {
        return found.stopped().stream().map(Words::sentence).toList();
    }

    /** What was not looked at. */
    public List<String> unseen() {
        List<String> unseen = new ArrayList<>(found.unseen());
        int more = found.opaque().size() - CLASSES_IN_TEXT;
        if (!found.opaque().isEmpty()) {
            unseen.add("the inside of "
                    // The project's own fields, which are followed by their class, say the most.
                    + found.opaque().stream()
                            .sorted(Comparator.comparing(name -> !name.endsWith(")")))
                            .limit(CLASSES_IN_TEXT)
                            .collect(Collectors.joining(", "))
                    + (more > 0 ? " and " + Words.number(more) + " more" : ""));
        }
        return unseen;
    }

    public String text() {
        TextLines out = new TextLines();
        out.add(headline() + ".");
        stopped().forEach(out::add);
        for (Entry entry : findings) {
            out.paragraph(entry.finding.root());
            out.add("  " + entry.finding.reason());
            TextLines.first(
                    all ? Integer.MAX_VALUE : TESTS_IN_TEXT,
                    entry.rows,
                    row -> addText(row, out),
                    more -> out.add("  ... and " + Words.count(more, "more test")));
        }
        if (!cleaners().isEmpty()) {
            out.paragraph("These cleaners put back what another test left:");
            cleaners().forEach(row -> out.add("  " + row.test));
        }
        if (!folded.isEmpty()) {
            out.paragraph(foldedHeadline() + "; --all shows " + (folded.size() == 1 ? "it." : "them."));
            folds().forEach(fold -> out.add("  " + fold.reason + ": " + namesIn(fold)));
        }
        if (!unseen().isEmpty()) {
            out.paragraph("The agent could not compare everything:");
            unseen().forEach(what -> out.add("  " + what));
        }
        return out.toString();
    }

    private static void addText(Row row, TextLines out) {
        out.add("  " + (row.isNew ? "NEW  " : "") + (row.isClass ? "The set-up or tear-down of " : "") + row.test
                + " leaves:");
        TextLines.first(
                CHANGES_IN_TEXT,
                row.changes,
                change -> out.add("    " + withoutPackage(change.root())
                        + change.path()
                                .substring(Math.min(
                                        change.root().length(), change.path().length())) + ": " + change.summary()),
                more -> out.add("    ... and " + more + " more"));
    }

    private static String namesIn(Fold fold) {
        int more = fold.entries.size() - ROOTS_IN_TEXT;
        return fold.entries.stream()
                        .limit(ROOTS_IN_TEXT)
                        .map(entry -> withoutPackage(entry.finding.root()) + " (" + entry.testCount() + ")")
                        .collect(Collectors.joining(", "))
                + (more > 0 ? " and " + Words.number(more) + " more" : "");
    }

    /** Settings and files keep their whole name. */
    private static String withoutPackage(String root) {
        boolean isField = !RootNames.isAFile(root) && !root.startsWith("System.") && !root.startsWith("Locale.");
        return isField ? root.substring(root.lastIndexOf('.', root.lastIndexOf('.') - 1) + 1) : root;
    }

    /** Absent without a baseline. */
    public Optional<GateResult> gate() {
        return baseline.map(unused -> {
            List<String> reasons = new ArrayList<>(found.stopped());
            if (newPolluters() > 0) {
                reasons.add(0, Words.count(newPolluters(), "new polluter"));
            }
            return new GateResult(reasons);
        });
    }

    public ObjectNode json() {
        ObjectNode json = Json.document()
                .put("judged", found.tests().size())
                .putPOJO("findings", findings.stream().map(entry -> markNew(json(entry), entry.isNew())))
                .putPOJO("folded", folded.stream().map(PollutersView::json))
                .putPOJO("polluters", polluters.stream().map(row -> markNew(json(row), row.isNew)))
                .putPOJO("cleaners", cleaners().stream().map(PollutersView::json))
                .putPOJO("unseen", found.unseen())
                .putPOJO("opaque", found.opaque())
                .putPOJO("stopped", found.stopped());
        gate().ifPresent(gate -> json.putPOJO("gate", GateSummary.of(gate)));
        return json;
    }

    private ObjectNode markNew(ObjectNode json, boolean isNew) {
        return baseline.isPresent() ? json.put("new", isNew) : json;
    }

    private static ObjectNode json(Entry entry) {
        return Json.object()
                .put("root", entry.finding.root())
                .put("evidence", entry.finding.evidence().name())
                .put("summary", entry.finding.reason())
                .putPOJO("tests", entry.rows.stream().map(Row::test))
                .putPOJO("readers", entry.finding.readers());
    }

    private static ObjectNode json(Row row) {
        return Json.object()
                .put("test", row.test)
                .putPOJO(
                        "paths",
                        row.changes.stream().map(StateChanges.Difference::path).distinct())
                .putPOJO("changes", row.changes);
    }
}
