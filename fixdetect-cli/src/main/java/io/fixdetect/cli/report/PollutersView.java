package io.fixdetect.cli.report;

import io.fixdetect.model.StateChanges;
import io.fixdetect.model.TestId;
import io.fixdetect.symptom.secrets.Secrets;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.json.ReviewJson.GateSummary;
import io.fixdetect.view.text.GateResult;
import io.fixdetect.view.text.TextLines;
import io.fixdetect.view.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/**
 * What the polluter agent found, as text, JSON and the contents of a page.
 *
 * @param fresh the polluters that a baseline does not accept; absent without one
 */
public record PollutersView(StateChanges found, Optional<Set<TestId>> fresh) {
    private static final int CHANGES_IN_TEXT = 5;
    private static final int CLASSES_IN_TEXT = 5;

    /** One test or class, with what it left. */
    public record Row(String test, boolean isClass, boolean isNew, List<StateChanges.Difference> changes) {}

    public String headline() {
        int count = found.polluters().size();
        return (count == 0 ? "No polluter" : Words.count(count, "polluter")) + " among "
                + Words.count(found.tests().size(), "test")
                + fresh.map(tests -> ", " + (tests.isEmpty() ? "none" : Words.number(tests.size())) + " new")
                        .orElse("");
    }

    /** New ones first. */
    public List<Row> polluters() {
        return rows(found.polluters())
                .sorted(Comparator.comparing(row -> !row.isNew))
                .toList();
    }

    /** Those that leave nothing of their own. */
    public List<Row> cleaners() {
        return rows(found.cleaners())
                .filter(row -> !found.polluters().containsKey(new TestId(row.test)))
                .toList();
    }

    private Stream<Row> rows(Map<TestId, List<StateChanges.Difference>> byTest) {
        return byTest.entrySet().stream()
                .map(test -> new Row(
                        test.getKey().value(),
                        test.getKey().name().isEmpty(),
                        fresh.orElse(Set.of()).contains(test.getKey()),
                        test.getValue().stream().map(PollutersView::masked).toList()));
    }

    private static StateChanges.Difference masked(StateChanges.Difference change) {
        return new StateChanges.Difference(
                change.root(),
                change.path(),
                Secrets.mask(change.before()),
                Secrets.mask(change.after()),
                Secrets.mask(change.summary()));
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
        for (Row row : polluters()) {
            out.paragraph((row.isNew ? "NEW  " : "") + row.test + (row.isClass ? " (its set-up or tear-down)" : ""));
            TextLines.first(
                    CHANGES_IN_TEXT,
                    row.changes,
                    change -> out.add("  " + change.path() + ": " + change.summary()),
                    more -> out.add("  ... and " + more + " more"));
        }
        if (!cleaners().isEmpty()) {
            out.paragraph("Cleaners, which put back what another test left:");
            cleaners().forEach(row -> out.add("  " + row.test));
        }
        if (!unseen().isEmpty()) {
            out.paragraph("Not seen:");
            unseen().forEach(what -> out.add("  " + what));
        }
        return out.toString();
    }

    /** Absent without a baseline. */
    public Optional<GateResult> gate() {
        return fresh.map(tests -> {
            List<String> reasons = new ArrayList<>(found.stopped());
            if (!tests.isEmpty()) {
                reasons.add(0, Words.count(tests.size(), "new polluter"));
            }
            return new GateResult(reasons);
        });
    }

    public ObjectNode json() {
        ObjectNode json = Json.document()
                .put("judged", found.tests().size())
                .putPOJO(
                        "polluters",
                        polluters().stream().map(row -> fresh.isPresent() ? row(row).put("new", row.isNew) : row(row)))
                .putPOJO("cleaners", cleaners().stream().map(PollutersView::row))
                .putPOJO("unseen", found.unseen())
                .putPOJO("opaque", found.opaque())
                .putPOJO("stopped", found.stopped());
        gate().ifPresent(gate -> json.putPOJO("gate", GateSummary.of(gate)));
        return json;
    }

    private static ObjectNode row(Row row) {
        return Json.object()
                .put("test", row.test)
                .putPOJO(
                        "paths",
                        row.changes.stream().map(StateChanges.Difference::path).distinct())
                .putPOJO("changes", row.changes);
    }
}
