package io.fixdetect.changepoint;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The segments of a series, and the change between each and the next. An empty series has no segment. */
public record Segmentation(List<Segment> segments, List<Change> changes) {
    /** Describes the values from {@code start} up to but not including {@code end}. */
    @FunctionalInterface
    public interface Fit {
        Segment of(int start, int end);
    }

    public Segmentation {
        segments = List.copyOf(segments);
        changes = List.copyOf(changes);
        if (changes.size() != Math.max(0, segments.size() - 1)) {
            throw new IllegalArgumentException(
                    segments.size() + " segments cannot have " + changes.size() + " changes");
        }
    }

    /** Cuts a series of that length before each of the ascending indexes. */
    public static Segmentation at(int[] indexes, int length, Fit fit) {
        List<Segment> segments = new ArrayList<>();
        List<Change> changes = new ArrayList<>();
        for (int i = 0; length > 0 && i <= indexes.length; i++) {
            segments.add(fit.of(i == 0 ? 0 : indexes[i - 1], i == indexes.length ? length : indexes[i]));
            if (i > 0) {
                changes.add(Change.between(segments.get(i - 1), segments.get(i)));
            }
        }
        return new Segmentation(segments, changes);
    }

    public int[] indexes() {
        return changes.stream().mapToInt(Change::index).toArray();
    }

    /** The same change points, with each segment described anew. */
    Segmentation refitted(UnaryOperator<Segment> fit) {
        Segmentation fitted = new Segmentation(segments.stream().map(fit).toList(), changes);
        return fitted.withChanges(i -> {
            Change change = Change.between(fitted.segments.get(i), fitted.segments.get(i + 1));
            return changes.get(i).range().map(change::withRange).orElse(change);
        });
    }

    /** With each segment replaced by its own segmentation, if it has one. Indexes in that count from the segment's start. */
    Segmentation divided(Function<Segment, Optional<Segmentation>> parts) {
        List<Segment> all = new ArrayList<>();
        List<Optional<Change.Range>> ranges = new ArrayList<>();
        for (int i = 0; i < segments.size(); i++) {
            int offset = segments.get(i).start();
            Segmentation inner = parts.apply(segments.get(i)).orElse(null);
            if (inner == null) {
                all.add(segments.get(i));
            } else {
                inner.segments.forEach(part -> all.add(new Segment(
                        part.start() + offset, part.end() + offset, part.level(), part.slope(), part.spread())));
                inner.changes.forEach(change -> ranges.add(
                        change.range().map(range -> new Change.Range(range.first() + offset, range.last() + offset))));
            }
            if (i < changes.size()) {
                ranges.add(changes.get(i).range());
            }
        }
        return new Segmentation(
                all,
                IntStream.range(0, ranges.size())
                        .mapToObj(i -> {
                            Change change = Change.between(all.get(i), all.get(i + 1));
                            return ranges.get(i).map(change::withRange).orElse(change);
                        })
                        .toList());
    }

    /** With each change replaced by what the function gives for its position in the list. */
    public Segmentation withChanges(IntFunction<Change> change) {
        return new Segmentation(
                segments, IntStream.range(0, changes.size()).mapToObj(change).toList());
    }
}
