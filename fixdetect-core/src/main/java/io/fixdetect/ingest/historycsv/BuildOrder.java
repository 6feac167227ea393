package io.fixdetect.ingest.historycsv;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Warning;
import io.fixdetect.ingest.csv.RowOrder;
import io.fixdetect.ingest.csv.RowOrder.Trend;
import io.fixdetect.ingest.historycsv.HistoryIndex.Rows;
import io.fixdetect.ingest.values.BuildNames;
import io.fixdetect.ingest.values.NaturalOrder;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Puts the builds of a history CSV oldest first, by their numbers or their times. */
public final class BuildOrder {
    static final String REMEDY = "sort the rows by build, oldest first";

    private static final Comparator<Rows> BY_ID = Comparator.comparing(rows -> rows.id, NaturalOrder::compare);

    private final String source;
    private final List<Rows> builds;
    private final RowOrder<Rows> byTime;
    private final List<Rows> timed;

    /** Those whose ids are a series, if most are. The others may be pull requests. */
    private final List<Rows> numbered;

    BuildOrder(String source, List<Rows> builds) {
        this.source = source;
        this.builds = builds;
        byTime = new RowOrder<>(source, "time", builds, rows -> rows.time);
        timed = builds.stream().filter(rows -> time(rows).isPresent()).toList();
        List<Rows> series =
                builds.stream().filter(rows -> BuildNames.isNumbered(rows.id)).toList();
        numbered = 2 * series.size() > builds.size() && BuildNames.sortByTime(ids(series)) ? series : List.of();
    }

    Optional<Instant> time(Rows rows) {
        return byTime.time(rows);
    }

    List<Rows> oldestFirst(Consumer<Warning> warnings) throws InputException {
        if (builds.stream().allMatch(rows -> rows.place.isPresent())) {
            return builds.stream()
                    .sorted(Comparator.comparing(
                            rows -> rows.place.orElseThrow(),
                            Comparator.comparingLong(ExportCells.Place::order)
                                    .thenComparingInt(ExportCells.Place::build)))
                    .toList();
        }
        Trend ids = Trend.of(numbered, BY_ID);
        Trend times = Trend.of(timed, Comparator.comparing(rows -> time(rows).orElseThrow()));
        Optional<Rows> apart =
                builds.stream().filter(rows -> rows.resumedAt > 0).findFirst();
        // Rising times vouch for any ids. Falling times do not outweigh rising ids: builds overlap, or are recorded
        // late.
        if (numbered.size() == builds.size()) {
            if (ids.falls() == 0 || (times.onlyRises() && apart.isEmpty())) {
                warnOfFallingTimes(times, warnings);
                return builds;
            }
            if (ids.rises() == 0 || apart.isPresent() || RowOrder.isSortedAsText(ids(builds))) {
                return builds.stream().sorted(BY_ID).toList();
            }
        }
        if (builds.stream().allMatch(byTime::hasDate)) {
            List<Rows> sorted = byTime.oldestFirst(builds);
            return ids.onlyRises() ? withNumbersRising(sorted) : sorted;
        }
        if (times.onlyRises() && apart.isEmpty()) {
            return builds;
        }
        RowOrder<Rows> byId = new RowOrder<>(source, "build", builds, rows -> new RowOrder.Label(rows.id, rows.line));
        if (byId.hasDates() && numbered.isEmpty()) {
            return byId.oldestFirst(builds);
        }
        if (apart.isPresent()) {
            throw apart(source, apart.get(), "");
        }
        if (ids.onlyFalls() || (times.onlyFalls() && ids.rises() == 0)) {
            return RowOrder.reversed(builds);
        }
        List<Rows> sorted = byId.oldestFirst(builds);
        if (sorted.equals(builds) && ids.falls() > 0) {
            warnings.accept(unclear("number", numbered.get(ids.firstFall())));
        } else if (sorted.equals(builds)) {
            warnOfFallingTimes(times, warnings);
        }
        return sorted;
    }

    private void warnOfFallingTimes(Trend times, Consumer<Warning> warnings) {
        if (times.falls() > Math.max(1, times.rises())) {
            warnings.accept(unclear("time", timed.get(times.firstFall())));
        }
    }

    private Warning unclear(String what, Rows rows) {
        return new Warning(
                source,
                rows.line,
                "the build " + what + " falls here, yet builds are read in the file's order; if that is wrong, "
                        + REMEDY);
    }

    static InputException apart(String source, Rows rows, String harm) {
        return new InputException(
                source,
                rows.resumedAt,
                "the rows of build " + rows.id + " are not together (it began on line " + rows.line + ")" + harm + "; "
                        + REMEDY);
    }

    /** The numbered builds take the places that they have among the others, in the order of their numbers. */
    private List<Rows> withNumbersRising(List<Rows> sorted) {
        Set<Rows> series = new HashSet<>(numbered);
        Iterator<Rows> next = numbered.iterator();
        return sorted.stream()
                .map(rows -> series.contains(rows) ? next.next() : rows)
                .toList();
    }

    private static List<String> ids(List<Rows> builds) {
        return builds.stream().map(rows -> rows.id).toList();
    }
}
