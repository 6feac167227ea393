package io.fixdetect.view.summary;

import io.fixdetect.model.Analysis;
import io.fixdetect.model.BuildCost;
import io.fixdetect.model.Period;
import io.fixdetect.model.Tally;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;

/** The builds of a week in UTC, and how many of them flakes turned red. */
public record Week(LocalDate monday, Tally red) {
    private static final int FEWEST = 26;
    private static final int MOST = 156;

    /** Up to the latest build, and back over half a year or over the period and the one before it. None without times. */
    public static List<Week> of(Analysis analysis, Period period) {
        TreeMap<LocalDate, Tally> weeks = new TreeMap<>();
        for (BuildCost build : analysis.buildCosts()) {
            build.at()
                    .time()
                    .ifPresent(time -> weeks.merge(
                            mondayOf(time),
                            new Tally(build.cost().redBuilds(), 1),
                            (sum, one) -> new Tally(sum.failed() + one.failed(), sum.runs() + 1)));
        }
        if (weeks.isEmpty() || !(period instanceof Period.Dates dates)) {
            return List.of();
        }
        LocalDate end = weeks.lastKey().plusWeeks(1);
        long wanted = Math.max(
                FEWEST,
                Math.min(MOST, ChronoUnit.WEEKS.between(mondayOf(dates.before().from()), end)));
        return Collections.max(List.of(weeks.firstKey(), end.minusWeeks(wanted)))
                .datesUntil(end, java.time.Period.ofWeeks(1))
                .map(monday -> new Week(monday, weeks.getOrDefault(monday, new Tally(0, 0))))
                .toList();
    }

    private static LocalDate mondayOf(Instant time) {
        return LocalDate.ofInstant(time, ZoneOffset.UTC).with(DayOfWeek.MONDAY);
    }
}
