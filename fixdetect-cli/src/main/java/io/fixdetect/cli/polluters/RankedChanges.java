package io.fixdetect.cli.polluters;

import io.fixdetect.model.StateChanges;
import io.fixdetect.polluters.rank.ChangeKind;
import io.fixdetect.polluters.rank.Ranking;
import io.fixdetect.polluters.rank.RootFinding;
import io.fixdetect.polluters.rank.RootUse;
import java.util.List;

/** Ranks the reports of any number of JVMs, by the rules that the agent applies to its own. */
final class RankedChanges {
    private RankedChanges() {}

    /** The best first. */
    static List<RootFinding> of(StateChanges found) {
        Ranking ranking = new Ranking();
        found.tests().forEach(test -> ranking.addTest(test.value()));
        found.testClasses().forEach(ranking::addTestClass);
        found.polluters()
                .forEach((test, changes) -> changes.forEach(change -> ranking.addChange(
                        test.value(), change.root(), change.path(), ChangeKind.named(change.kind()))));
        for (RootUse how : RootUse.values()) {
            found.uses().stream()
                    .filter(use -> use.how().equals(how.name()))
                    .forEach(use -> ranking.addUse(use.test().value(), use.root(), how));
        }
        return ranking.findings();
    }
}
