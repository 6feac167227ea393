package io.fixdetect.changepoint.online;

import io.fixdetect.changepoint.Change;
import io.fixdetect.changepoint.Segmentation;
import io.fixdetect.changepoint.Series;
import java.util.ArrayList;
import java.util.List;

/** Turns the alarms on a whole series into segments. */
final class MonitorSegmenter {
    private MonitorSegmenter() {}

    static Segmentation of(Series series, Monitor monitor) {
        if (monitor.seen() > 0) {
            throw new IllegalArgumentException("each series needs a new monitor");
        }
        List<Alarm> alarms = new ArrayList<>();
        for (int i = 0; i < series.length(); i++) {
            monitor.add(series.value(i)).ifPresent(alarms::add);
        }
        int[] indexes = alarms.stream().mapToInt(alarm -> (int) alarm.index()).toArray();
        Segmentation found = Segmentation.at(indexes, series.length(), series::segment);
        return monitor instanceof Cusum
                ? found
                : found.withChanges(i -> found.changes()
                        .get(i)
                        .withRange(new Change.Range((int) alarms.get(i).earliest(), (int)
                                alarms.get(i).latest())));
    }
}
