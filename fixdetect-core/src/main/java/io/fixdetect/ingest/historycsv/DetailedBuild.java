package io.fixdetect.ingest.historycsv;

import io.fixdetect.model.Build;
import java.util.List;
import java.util.OptionalLong;

/**
 * A build with what only a store can make use of. Just those of an export have any of that.
 *
 * @param storedOrder the order that it had where it was exported
 * @param thinned whether retention has left only the runs that its issues need
 * @param details the first build's include the store's settings and decisions
 */
public record DetailedBuild(Build build, OptionalLong storedOrder, boolean thinned, List<Detail> details) {
    public DetailedBuild {
        details = List.copyOf(details);
    }

    public static DetailedBuild of(Build build) {
        return new DetailedBuild(build, OptionalLong.empty(), false, List.of());
    }

    public DetailedBuild with(Build changed) {
        return new DetailedBuild(changed, storedOrder, thinned, details);
    }
}
