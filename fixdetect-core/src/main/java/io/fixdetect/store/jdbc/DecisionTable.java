package io.fixdetect.store.jdbc;

import io.fixdetect.decision.DecisionText;
import io.fixdetect.decision.StoredDecision;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Logged;
import io.fixdetect.model.TestId;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;

/** Users' decisions with their anchors. One that is undone keeps its row. */
final class DecisionTable {
    private final Sql sql;

    DecisionTable(Sql sql) {
        this.sql = sql;
    }

    long add(StoredDecision ruling, Instant now) throws SQLException {
        DecisionText text = DecisionText.of(ruling.decision());
        long number = sql.insert(
                "INSERT INTO decisions VALUES (NULL, ?, ?, ?, ?, 0)",
                now.toString(),
                ruling.after(),
                text.kind(),
                Blobs.ofTexts(text.arguments()));
        int position = 0;
        for (StoredDecision.Anchor anchor : ruling.anchors()) {
            sql.update(
                    "INSERT INTO anchors VALUES (?, ?, ?, ?, ?, ?, ?)",
                    number,
                    position++,
                    anchor.issue(),
                    anchor.test().value(),
                    anchor.failure().type(),
                    anchor.failure().message(),
                    anchor.failure().trace());
        }
        return number;
    }

    void undo(long number) throws SQLException {
        sql.update("UPDATE decisions SET undone = 1 WHERE number = ?", number);
    }

    List<StoredDecision> rulings() throws SQLException {
        return inForce().stream().map(Logged::value).toList();
    }

    List<Logged<StoredDecision>> inForce() throws SQLException {
        return sql.list(
                "SELECT * FROM decisions WHERE NOT undone ORDER BY number",
                row -> new Logged<>(row.getLong("number"), Instant.parse(row.getString("time")), ruling(row)));
    }

    private StoredDecision ruling(ResultSet row) throws SQLException {
        List<StoredDecision.Anchor> anchors = anchors(row.getLong("number"));
        DecisionText text = new DecisionText(row.getString("kind"), Blobs.texts(row.getBytes("arguments")));
        Decision decision = text.decision(() -> anchors.get(0).failure())
                .orElseThrow(() -> new SQLException("it holds a decision of the unknown kind " + text.kind()));
        return new StoredDecision(decision, anchors, row.getString("after_build"));
    }

    private List<StoredDecision.Anchor> anchors(long decision) throws SQLException {
        return sql.list(
                "SELECT * FROM anchors WHERE decision = ? ORDER BY position",
                row -> new StoredDecision.Anchor(
                        row.getString("issue"),
                        new TestId(row.getString("test")),
                        new Failure(row.getString("type"), row.getString("message"), row.getString("trace"))),
                decision);
    }
}
