package io.fixdetect.store.jdbc;

import io.fixdetect.history.StoredNames;
import io.fixdetect.model.Build;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Decision;
import io.fixdetect.model.TestId;
import java.sql.SQLException;
import java.util.Collection;
import java.util.stream.Stream;

/** Whether a store has what a user has named. */
public final class KnownNames {
    private final Tables tables;

    KnownNames(Tables tables) {
        this.tables = tables;
    }

    public boolean hasAnyBuild(Collection<String> ids) throws SQLException {
        for (String id : ids) {
            if (tables.builds().find(id).isPresent()) {
                return true;
            }
        }
        return false;
    }

    public boolean hasTest(TestId test) throws SQLException {
        return tables.tests().catalog().find(StoredNames.mask(test)) >= 0;
    }

    /** A bisection may have found a commit that lies between two builds. */
    public boolean hasCommit(String id) throws SQLException {
        for (Place place : tables.builds().after(Place.BEFORE_ALL)) {
            if (commitsOf(tables.builds().facts(place)).anyMatch(commit -> Commit.isSame(commit, id))) {
                return true;
            }
        }
        return tables.decisions().rulings().stream()
                .anyMatch(ruling -> ruling.decision() instanceof Decision.Experiment experiment
                        && Commit.isSame(experiment.commit(), id));
    }

    private static Stream<String> commitsOf(Build build) {
        return Stream.concat(build.commit().stream(), build.commits().stream().map(Commit::id));
    }
}
