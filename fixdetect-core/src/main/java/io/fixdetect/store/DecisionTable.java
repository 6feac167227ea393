package io.fixdetect.store;

import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Logged;
import io.fixdetect.model.Pollution;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Verification;
import io.fixdetect.tracking.Ruling;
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

    long add(Ruling ruling, Instant now) throws SQLException {
        long number = sql.insert(
                "INSERT INTO decisions VALUES (NULL, ?, ?, ?, ?, 0)",
                now.toString(),
                ruling.after(),
                ruling.decision().kind(),
                Blobs.ofTexts(ruling.decision().arguments()));
        int position = 0;
        for (Ruling.Anchor anchor : ruling.anchors()) {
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

    List<Ruling> rulings() throws SQLException {
        return inForce().stream().map(Logged::value).toList();
    }

    List<Logged<Ruling>> inForce() throws SQLException {
        return sql.list(
                "SELECT * FROM decisions WHERE NOT undone ORDER BY number",
                row -> new Logged<>(row.getLong("number"), Instant.parse(row.getString("time")), ruling(row)));
    }

    private Ruling ruling(ResultSet row) throws SQLException {
        List<Ruling.Anchor> anchors = anchors(row.getLong("number"));
        return new Ruling(
                decode(row.getString("kind"), Blobs.texts(row.getBytes("arguments")), anchors),
                anchors,
                row.getString("after_build"));
    }

    private List<Ruling.Anchor> anchors(long decision) throws SQLException {
        return sql.list(
                "SELECT * FROM anchors WHERE decision = ? ORDER BY position",
                row -> new Ruling.Anchor(
                        row.getString("issue"),
                        new TestId(row.getString("test")),
                        new Failure(row.getString("type"), row.getString("message"), row.getString("trace"))),
                decision);
    }

    private static Decision decode(String kind, List<String> arguments, List<Ruling.Anchor> anchors)
            throws SQLException {
        String first = arguments.get(0);
        List<String> rest = arguments.subList(1, arguments.size());
        return switch (kind) {
            case "claim" -> new Decision.ClaimFix(first, rest.stream().findFirst());
            case "merge" -> new Decision.Merge(first, rest.get(0));
            case "split" ->
                new Decision.Split(first, rest.stream().map(TestId::new).toList());
            case "experiment" ->
                new Decision.Experiment(first, rest.get(0), Tally.parse(rest.get(1)), Tally.parse(rest.get(2)));
            case "verify" -> new Decision.Verify(first, Verification.parse(rest));
            case "mute" -> new Decision.Mute(first, Instant.parse(rest.get(0)));
            case "assign" -> new Decision.Assign(first, rest.get(0));
            case "note" -> new Decision.Note(first, rest.get(0));
            case "link" -> new Decision.Link(first, rest.get(0));
            case "polluted" ->
                new Decision.Polluted(Pollution.parse(arguments), anchors.get(0).failure());
            case "rename" -> new Decision.Rename(new TestId(first), new TestId(rest.get(0)));
            default -> throw new SQLException("it holds a decision of the unknown kind " + kind);
        };
    }
}
