package io.fixdetect.tracking;

import io.fixdetect.grouping.Symptom;
import io.fixdetect.grouping.Symptoms;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Outage;
import io.fixdetect.model.TestRun;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The outages of the main branch. */
final class Outages {
    /** Enough failures to find the commonest symptom. */
    private static final int SAMPLE = 50;

    private final List<Outage> all = new ArrayList<>();

    List<Outage> all() {
        return all;
    }

    void add(String build, List<Part> down) {
        int failed = down.stream().mapToInt(part -> part.troubled().size()).sum();
        boolean ongoing = !all.isEmpty() && all.get(all.size() - 1).ongoing();
        if (ongoing) {
            Outage last = all.remove(all.size() - 1);
            all.add(new Outage(
                    last.firstBuild(),
                    down.isEmpty() ? last.lastBuild() : build,
                    last.builds() + (down.isEmpty() ? 0 : 1),
                    Math.max(last.failedTests(), failed),
                    last.title(),
                    !down.isEmpty()));
        } else if (!down.isEmpty()) {
            all.add(new Outage(build, build, 1, failed, commonestTitle(down), true));
        }
    }

    private static String commonestTitle(List<Part> down) {
        Map<String, List<Symptom>> byKey = new LinkedHashMap<>();
        down.stream()
                .flatMap(part -> part.troubled().stream())
                .limit(SAMPLE)
                .map(run -> Symptoms.of(run.test(), firstFailure(run)))
                .forEach(symptom -> byKey.computeIfAbsent(symptom.key(), unused -> new ArrayList<>())
                        .add(symptom));
        return byKey.values().stream()
                .max(Comparator.comparingInt(List::size))
                .filter(alike -> alike.size() > 1)
                .map(alike -> alike.get(0).title())
                .orElse("no common symptom");
    }

    private static Failure firstFailure(TestRun run) {
        return run.attempts().stream()
                .filter(attempt -> attempt.outcome().isFailure())
                .map(Attempt::failure)
                .findFirst()
                .orElseThrow();
    }

    void writeTo(DataOutput out) throws IOException {
        Wire.writeAll(out, all, outage -> {
            Wire.writeText(out, outage.firstBuild(), outage.lastBuild());
            Wire.writeInts(out, outage.builds(), outage.failedTests());
            Wire.writeText(out, outage.title());
            out.writeBoolean(outage.ongoing());
        });
    }

    void restore(DataInput in) throws IOException {
        all.addAll(Wire.readAll(
                in,
                () -> new Outage(
                        Wire.readText(in),
                        Wire.readText(in),
                        in.readInt(),
                        in.readInt(),
                        Wire.readText(in),
                        in.readBoolean())));
    }
}
