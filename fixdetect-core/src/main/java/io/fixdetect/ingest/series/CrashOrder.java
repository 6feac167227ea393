package io.fixdetect.ingest.series;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.csv.CsvTable;
import io.fixdetect.ingest.csv.RowOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Puts the periods of a crash stream in order: version by version, and each oldest first. */
public final class CrashOrder {
    /** A whole number, or a date and time as a spreadsheet counts them. */
    private static final Pattern NUMBER = Pattern.compile("\\d{1,15}(?:[.,]0+)?|\\d{5}[.,]\\d+");

    /** The last month, hour, day or week, after which their numbers start again. */
    private static final Set<Double> LAST_OF_A_ROUND = Set.of(12.0, 23.0, 24.0, 28.0, 29.0, 30.0, 31.0, 52.0, 53.0);

    /** A version and period, and the line on which they first come. */
    public record Place(String version, String period, int line) {}

    private final String source;
    private final RowOrder<Place> byLabel;
    private final boolean numbered;

    private CrashOrder(String source, List<Place> all) {
        this.source = source;
        byLabel = new RowOrder<>(source, "period", all, place -> new RowOrder.Label(place.period, place.line));
        numbered = all.stream().allMatch(place -> NUMBER.matcher(place.period).matches())
                && !all.stream().allMatch(byLabel::hasDate);
    }

    public static List<Place> oldestFirst(String source, List<Place> all) throws InputException {
        CrashOrder order = new CrashOrder(source, all);
        Map<String, List<Place>> versions = new LinkedHashMap<>();
        all.forEach(place -> versions.computeIfAbsent(place.version, unused -> new ArrayList<>())
                .add(place));
        boolean newestFirst = false;
        List<Place> firsts = new ArrayList<>();
        for (Map.Entry<String, List<Place>> version : versions.entrySet()) {
            List<Place> listed = version.getValue();
            order.requireOneRound(listed);
            version.setValue(order.byPeriod(listed));
            newestFirst |= listed.size() > 1 && version.getValue().equals(RowOrder.reversed(listed));
            firsts.add(version.getValue().get(0));
        }
        return order.versions(newestFirst ? RowOrder.reversed(firsts) : firsts).stream()
                .flatMap(version -> versions.getOrDefault(version, List.of()).stream())
                .toList();
    }

    /** Their numbers decide, or else the first period of each. */
    private List<String> versions(List<Place> firsts) throws InputException {
        List<Place> byStart = numbered || byLabel.hasDates() ? byPeriod(firsts) : firsts;
        RowOrder<Place> byName =
                new RowOrder<>(source, "version", firsts, place -> new RowOrder.Label(place.version, place.line));
        if (byName.hasDates()) {
            return names(byName.oldestFirst(byStart));
        }
        Optional<List<String>> byNumber = VersionOrder.oldestFirst(names(byStart));
        if (byNumber.isPresent()) {
            return byNumber.get();
        }
        return names(firsts.get(0).period.isEmpty() ? byName.oldestFirst(firsts) : byStart);
    }

    private static List<String> names(List<Place> versions) {
        return versions.stream().map(Place::version).toList();
    }

    private List<Place> byPeriod(List<Place> places) throws InputException {
        return numbered
                ? places.stream()
                        .sorted(Comparator.comparingDouble(CrashOrder::number))
                        .toList()
                : byLabel.oldestFirst(places);
    }

    /** Sorted, the weeks 51, 52, 1, 2 would have the old year follow the new one. */
    private void requireOneRound(List<Place> places) throws InputException {
        if (!numbered) {
            return;
        }
        RowOrder.Trend trend = RowOrder.Trend.of(places, Comparator.comparingDouble(CrashOrder::number));
        for (int i = 1; i < places.size() && Math.min(trend.rises(), trend.falls()) == 1; i++) {
            double one = number(places.get(i - 1));
            double other = number(places.get(i));
            if (Math.min(one, other) <= 1 && LAST_OF_A_ROUND.contains(Math.max(one, other))) {
                throw new InputException(
                        source,
                        places.get(i).line,
                        CsvTable.describe("period", places.get(i).period)
                                + " looks like a count that starts again; write dates as 2024-05-01, or weeks as 2024-W18");
            }
        }
    }

    private static double number(Place place) {
        return Double.parseDouble(place.period.replace(',', '.'));
    }
}
