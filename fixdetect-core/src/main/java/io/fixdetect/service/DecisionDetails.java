package io.fixdetect.service;

import io.fixdetect.decision.DecisionText;
import io.fixdetect.decision.StoredDecision;
import io.fixdetect.ingest.historycsv.Detail;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import io.fixdetect.store.DecisionTable;
import io.fixdetect.store.Tables;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Decisions as the details of an export, each followed by its anchors. Those that were undone go along, so that an import takes
 * them back in a store that has them from an earlier one.
 */
final class DecisionDetails {
    private static final String DECISION = "decision";
    private static final String ANCHOR = "anchor";
    private static final String UNDONE = "undone";
    private static final int FIRST_ARGUMENT = 5;

    /** What tells a decision from any other, whatever its number in one store. */
    private record Identity(Instant time, DecisionText text) {}

    private final Tables tables;

    DecisionDetails(Tables tables) {
        this.tables = tables;
    }

    List<Detail> export() {
        List<Detail> details = new ArrayList<>();
        for (DecisionTable.Entry entry : tables.decisions().all()) {
            StoredDecision stored = entry.decision();
            DecisionText text = DecisionText.of(stored.decision());
            List<String> values = new ArrayList<>(List.of(
                    Long.toString(stored.number()),
                    stored.time().toString(),
                    stored.after(),
                    entry.undone() ? UNDONE : "",
                    text.kind()));
            values.addAll(text.arguments());
            details.add(new Detail(DECISION, values));
            for (StoredDecision.Anchor anchor : stored.anchors()) {
                Failure failure = anchor.failure();
                details.add(Detail.of(
                        ANCHOR, anchor.issue(), anchor.test(), failure.type(), failure.message(), failure.trace()));
            }
        }
        return details;
    }

    /** Returns how many decisions came into force. */
    int take(List<Detail> details) {
        Map<Identity, Long> known = new HashMap<>();
        tables.decisions().all().stream()
                .map(DecisionTable.Entry::decision)
                .forEach(stored ->
                        known.put(new Identity(stored.time(), DecisionText.of(stored.decision())), stored.number()));
        int added = 0;
        for (int i = 0; i < details.size(); i++) {
            Detail detail = details.get(i);
            if (!detail.kind().equals(DECISION)) {
                continue;
            }
            Identity identity = new Identity(
                    Instant.parse(detail.value(1)),
                    new DecisionText(detail.value(4), detail.valuesFrom(FIRST_ARGUMENT)));
            boolean undone = detail.value(3).equals(UNDONE);
            Long number = known.get(identity);
            if (number == null) {
                List<StoredDecision.Anchor> anchors = anchorsAt(details.subList(i + 1, details.size()));
                number = tables.decisions()
                        .add(decision(identity.text, anchors), anchors, detail.value(2), identity.time)
                        .number();
                added += undone ? 0 : 1;
            }
            if (undone) {
                tables.decisions().undo(number);
            }
        }
        return added;
    }

    private static Decision decision(DecisionText text, List<StoredDecision.Anchor> anchors) {
        Decision decision = text.decision(() -> anchors.get(0).failure())
                .orElseThrow(() -> new IllegalArgumentException(
                        "it has a decision of the kind " + text.kind() + ", from a newer fixdetect"));
        int needed = decision instanceof Decision.Merge ? 2 : 1;
        if (anchors.size() < needed && !(decision instanceof Decision.Rename)) {
            throw new IllegalArgumentException("a decision has lost the failure that it is about");
        }
        return decision;
    }

    private static List<StoredDecision.Anchor> anchorsAt(List<Detail> following) {
        return following.stream()
                .takeWhile(detail -> detail.kind().equals(ANCHOR))
                .map(anchor -> new StoredDecision.Anchor(
                        anchor.value(0),
                        new TestId(anchor.value(1)),
                        new Failure(anchor.value(2), anchor.value(3), anchor.value(4))))
                .toList();
    }
}
