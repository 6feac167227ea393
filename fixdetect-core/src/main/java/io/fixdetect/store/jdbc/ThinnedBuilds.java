package io.fixdetect.store.jdbc;

import io.fixdetect.history.CompactBuild;
import io.fixdetect.history.ShardResults;
import io.fixdetect.ingest.historycsv.Detail;
import io.fixdetect.model.Build;
import io.fixdetect.model.Results;
import io.fixdetect.symptom.SymptomCache;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Takes a thinned-out build through an export: the runs that are left are rows, and the count of the others is a detail. */
final class ThinnedBuilds {
    private static final String COUNT = "counted";

    private ThinnedBuilds() {}

    static List<Detail> counts(Place place, Tables tables) throws SQLException {
        List<Detail> counts = new ArrayList<>();
        for (PartTable.Stored stored : tables.parts().of(place)) {
            Results forgotten = stored.part().forgotten();
            if (!forgotten.equals(Results.NONE) || !stored.part().project().isEmpty()) {
                counts.add(Detail.of(
                        COUNT,
                        stored.part().variant(),
                        stored.part().shard(),
                        stored.part().project(),
                        forgotten.passed(),
                        forgotten.skipped()));
            }
        }
        return counts;
    }

    static boolean isCount(Detail detail) {
        return detail.kind().equals(COUNT);
    }

    static void restore(Place place, List<Detail> details, Tables tables) throws SQLException {
        for (Detail count : details.stream().filter(ThinnedBuilds::isCount).toList()) {
            tables.sql()
                    .update(
                            "UPDATE parts SET project = ?, forgotten_passes = ?, forgotten_skips = ? WHERE build = ? AND variant = ? AND shard = ?",
                            count.value(2),
                            Long.parseLong(count.value(3)),
                            Long.parseLong(count.value(4)),
                            place.seq(),
                            count.value(0),
                            count.value(1));
        }
        for (PartTable.Stored stored : tables.parts().of(place)) {
            new Thinning(tables).shareFailures(stored.id());
        }
        tables.builds().markThinned(place);
    }

    /** Whether the recorded build has every pass and failure of a thinned-out one. */
    static boolean isPartOf(Build thinned, Place recorded, Tables tables) throws SQLException {
        List<ShardResults> parts = tables.load(recorded).parts();
        return CompactBuild.of(thinned, tables.tests().catalog(), new SymptomCache()).parts().stream()
                .allMatch(left -> parts.stream()
                        .anyMatch(part -> part.variant().equals(left.variant())
                                && part.shard().equals(left.shard())
                                && part.repeats(left)));
    }
}
