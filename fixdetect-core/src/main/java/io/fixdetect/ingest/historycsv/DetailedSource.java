package io.fixdetect.ingest.historycsv;

import io.fixdetect.ingest.BuildSource;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Build;
import java.util.function.Consumer;

/** A history that may be an export, and then has more than builds to give to a store. */
@FunctionalInterface
public interface DetailedSource extends BuildSource {
    void readDetailed(Consumer<DetailedBuild> builds) throws InputException;

    /** Leaves out the thinned-out builds, which would pass for builds that ran few tests. */
    @Override
    default void read(Consumer<Build> builds) throws InputException {
        readDetailed(detailed -> {
            if (!detailed.thinned()) {
                builds.accept(detailed.build());
            }
        });
    }

    static DetailedSource of(BuildSource source) {
        return source instanceof DetailedSource detailed
                ? detailed
                : builds -> source.read(build -> builds.accept(DetailedBuild.of(build)));
    }
}
