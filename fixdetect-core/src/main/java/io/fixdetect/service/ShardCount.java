package io.fixdetect.service;

import io.fixdetect.store.BuildPlace;
import io.fixdetect.store.BuildTable;
import io.fixdetect.store.ShardTable;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Decides whether the shards that a build has by now are all. Each variant of a shard counts as one. */
final class ShardCount {

    /** The usual number is the median of so many finished builds, so that one lost or repeated shard does not change it. */
    private static final int BUILDS_COMPARED = 3;

    /** What {@link EarlierResults} adds to the name of a shard that is recorded again. */
    private static final Pattern REPEAT = Pattern.compile(" ?\\(\\d+\\)$");

    /** The shards of one build, each as its variant and its name. */
    private record Shards(Set<List<String>> names, long runs) {
        static final List<String> UNNAMED = List.of("", "");

        static Shards of(List<ShardTable.Entry> rows) {
            return new Shards(
                    rows.stream()
                            .map(row -> List.of(row.variant(), row.shard()))
                            .collect(Collectors.toSet()),
                    rows.stream().mapToLong(ShardTable.Entry::runs).sum());
        }

        int withoutRepeats() {
            return (int) names.stream()
                    .map(name ->
                            List.of(name.get(0), REPEAT.matcher(name.get(1)).replaceFirst("")))
                    .distinct()
                    .count();
        }
    }

    private final Shards own;
    private final Optional<Shards> usual;

    /** The earlier builds are the latest of the same kind, main or side, newest first. */
    ShardCount(ShardTable shards, BuildPlace build, List<BuildTable.Entry> earlier) {
        own = Shards.of(shards.of(build));
        boolean anyFinished = earlier.stream().anyMatch(entry -> !entry.open());
        List<Shards> latest = earlier.stream()
                .filter(entry -> !entry.open() || !anyFinished)
                .limit(BUILDS_COMPARED)
                .map(entry -> Shards.of(shards.of(entry.place())))
                .sorted(Comparator.comparingInt(some -> some.names.size()))
                .toList();
        usual = latest.isEmpty() ? Optional.empty() : Optional.of(latest.get(latest.size() / 2));
    }

    /** A matrix may well give the count of one variant, which shows in a usual count that is a multiple of it. */
    boolean hasReached(int count) {
        boolean perVariant = own.names.stream().anyMatch(name -> !name.get(0).isEmpty())
                && usual.filter(known -> known.withoutRepeats() > count && known.withoutRepeats() % count == 0)
                        .isPresent();
        return own.withoutRepeats() >= count && (!perVariant || isAsUsual());
    }

    /** Shards that are fewer but larger are all once they have the usual runs. */
    boolean isAsUsual() {
        if (usual.isEmpty()) {
            return own.names.stream().allMatch(name -> name.get(1).isEmpty());
        }
        Shards known = usual.get();
        return own.names.size() >= known.names.size()
                || (known.runs > 0 && own.runs >= known.runs)
                || (own.names.contains(Shards.UNNAMED) && !known.names.contains(Shards.UNNAMED));
    }
}
