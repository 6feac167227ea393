package io.fixdetect.experiment;

import io.fixdetect.experiment.Comparison.Side;
import io.fixdetect.model.CrashPeriod;
import io.fixdetect.model.Rate;
import io.fixdetect.symptom.CrashSymptoms;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Tells for each symptom how often it crashed in each period of the sides of a comparison. */
final class CrashSeries {
    private record Period(double exposure, Map<String, Long> counts) {}

    private CrashSeries() {}

    static List<Side<Double>> sides(List<Side<List<CrashPeriod>>> sides) {
        return sides.stream()
                .map(side -> new Side<>(
                        side.name(),
                        side.data().stream().mapToDouble(CrashPeriod::exposure).sum()))
                .toList();
    }

    static List<ComparedSymptom> comparedSymptoms(List<Side<List<CrashPeriod>>> sides) {
        CrashSymptoms symptoms = new CrashSymptoms();
        List<List<Period>> periods = new ArrayList<>();
        for (Side<List<CrashPeriod>> side : sides) {
            periods.add(side.data().stream()
                    .map(period -> new Period(period.exposure(), symptoms.count(period)))
                    .toList());
        }
        return symptoms.all().stream()
                .map(symptom -> new ComparedSymptom(
                        symptom.key(),
                        symptom.title(),
                        List.of(),
                        side -> periods.get(side).stream()
                                .map(period -> new Rate(period.counts.getOrDefault(symptom.key(), 0L), period.exposure))
                                .toList()))
                .toList();
    }
}
