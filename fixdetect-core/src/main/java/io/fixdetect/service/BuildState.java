package io.fixdetect.service;

import io.fixdetect.history.ShardResults;
import io.fixdetect.ingest.historycsv.Detail;
import io.fixdetect.ingest.historycsv.DetailedBuild;
import io.fixdetect.model.Results;
import io.fixdetect.store.BuildPlace;
import io.fixdetect.store.BuildTable;
import io.fixdetect.store.Tables;
import java.util.ArrayList;
import java.util.List;

/** Takes through an export what a build's rows cannot say: that it is open, and the counts that retention has left. */
final class BuildState {

    private static final String OPEN = "open";
    private static final String COUNT = "counted";

    private BuildState() {}

    static List<Detail> export(BuildTable.Entry build, Tables tables) {
        List<Detail> details = new ArrayList<>();
        if (build.open()) {
            details.add(Detail.of(OPEN, build.expectedShards()));
        }
        for (ShardResults shard : build.thinned() ? tables.load(build).shards() : List.<ShardResults>of()) {
            Results counted = shard.forgotten();
            if (!counted.equals(Results.NONE) || !shard.project().isEmpty()) {
                details.add(Detail.of(
                        COUNT, shard.variant(), shard.shard(), shard.project(), counted.passed(), counted.skipped()));
            }
        }
        return details;
    }

    static boolean has(Detail detail) {
        return detail.kind().equals(OPEN) || detail.kind().equals(COUNT);
    }

    static void restore(BuildPlace place, DetailedBuild build, Tables tables) {
        tables.builds().setEnd(place, false, 0);
        for (Detail detail : build.details()) {
            if (detail.kind().equals(OPEN)) {
                tables.builds().setEnd(place, true, Integer.parseInt(detail.value(0)));
            } else if (detail.kind().equals(COUNT)) {
                tables.shards()
                        .setCounts(
                                place,
                                detail.value(0),
                                detail.value(1),
                                detail.value(2),
                                Long.parseLong(detail.value(3)),
                                Long.parseLong(detail.value(4)));
            }
        }
        if (build.thinned()) {
            tables.thinning().markThinned(place);
        }
    }
}
