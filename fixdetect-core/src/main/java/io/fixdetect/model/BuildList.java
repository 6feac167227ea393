package io.fixdetect.model;

import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The builds of a job's main branch, oldest first. All of the job's timelines share one. */
public final class BuildList {
    private final List<String> ids;
    private final List<Optional<Instant>> times;
    private volatile @Nullable Map<String, Integer> indexes;

    public BuildList(List<String> ids, List<Optional<Instant>> times) {
        this.ids = List.copyOf(ids);
        this.times = List.copyOf(times);
    }

    /** Of builds without times. */
    public BuildList(List<String> ids) {
        this(ids, Collections.nCopies(ids.size(), Optional.empty()));
    }

    public List<String> ids() {
        return ids;
    }

    /** Or -1. */
    public int indexOf(String id) {
        Map<String, Integer> known = indexes;
        if (known == null) {
            known = IntStream.range(0, ids.size())
                    .boxed()
                    .collect(Collectors.toMap(ids::get, index -> index, Math::max));
            indexes = known;
        }
        return known.getOrDefault(id, -1);
    }

    public BuildTime at(int index) {
        return new BuildTime(times.get(index), ids.size() - 1 - index);
    }

    public BuildTime at(String id) {
        return at(indexOf(id));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof BuildList that && ids.equals(that.ids) && times.equals(that.times));
    }

    @Override
    public int hashCode() {
        return ids.size();
    }
}
