package io.fixdetect.ingest.reports;

import io.fixdetect.ingest.format.ReportStamps;
import io.fixdetect.model.Build;
import io.fixdetect.model.Report;
import io.fixdetect.model.ReportFile;
import io.fixdetect.model.ReportFile.Stamp;
import io.fixdetect.model.ReportFile.Uniqueness;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;

/** Makes each report count once, for builds and reruns alike. */
public final class SeenReports {
    /** A report that has not turned up in so many builds is forgotten. One that a cache keeps restoring never is. */
    public static final int REMEMBERED_BUILDS = 200;

    /** A JVM's timings do not come out the same so many times in a row by chance. */
    public static final int TOO_OFTEN_FOR_CHANCE = 5;

    /**
     * The last thing seen under a key.
     *
     * @param build the one that it counted for
     * @param inARow how many builds have had this content
     */
    public record Sighting(long content, String build, int inARow) {}

    /** Where sightings are kept. */
    public interface Memory {
        Optional<Sighting> get(long key);

        void put(long key, Sighting sighting);
    }

    private final Memory memory;

    public SeenReports(Memory memory) {
        this.memory = memory;
    }

    /** Remembers for as long as it lives. */
    public static SeenReports inMemory() {
        return over(key -> Optional.empty());
    }

    /** Starts from a memory, and writes nothing to it. */
    public static SeenReports reading(Memory saved) {
        return over(saved::get);
    }

    private static SeenReports over(LongFunction<Optional<Sighting>> saved) {
        Map<Long, Sighting> sightings = new HashMap<>();
        return new SeenReports(new Memory() {
            @Override
            public Optional<Sighting> get(long key) {
                return Optional.ofNullable(sightings.get(key)).or(() -> saved.apply(key));
            }

            @Override
            public void put(long key, Sighting sighting) {
                sightings.put(key, sighting);
            }
        });
    }

    /**
     * The build with its repeated runs marked, and without those that are left over.
     *
     * @param series equal for the builds of one branch. A pull request's result is still news on the main branch
     */
    public Build mark(Build build, String series) {
        List<Report> reports = new ArrayList<>();
        for (Report report : build.reports()) {
            List<ReportFile> files = new ArrayList<>();
            for (ReportFile file : report.files()) {
                if (!isLeftOver(file.stamp(), build.id())) {
                    files.add(isRepeated(file.stamp(), build.id(), series) ? repeated(file) : file);
                }
            }
            reports.add(
                    files.equals(report.files())
                            ? report
                            : new Report(
                                    report.variant(),
                                    report.shard(),
                                    ReportJoiner.join(files),
                                    report.complete(),
                                    report.selected(),
                                    files));
        }
        return build.toBuilder().reports(reports).build();
    }

    private static ReportFile repeated(ReportFile file) {
        return new ReportFile(
                file.stamp(),
                file.runs().stream().map(run -> run.withRepeated(true)).toList(),
                file.formerIds(),
                Set.of());
    }

    /**
     * The very file of an earlier build is still there, so its tests did not run. Where every run writes the same bytes,
     * a tool that copies only what differs leaves the file's time too.
     */
    private boolean isLeftOver(Stamp stamp, String build) {
        return stamp.uniqueness() == Uniqueness.DATED
                && stamp.copy() != 0
                && !stamp.keptWhenUpToDate()
                && cameWithAnother(stamp.copy(), build);
    }

    /** Notes a report, and tells whether a cache has restored it or its tests were up to date. The same build may bring it any number of times. */
    public boolean isRepeated(Stamp stamp, String build, String series) {
        long inSeries = ReportStamps.digest(series);
        return switch (stamp.uniqueness()) {
            case DATED -> cameWithAnother(stamp.content() ^ inSeries, build);
            case TIMED -> timesInARow(stamp.name() ^ inSeries, stamp.content(), build) >= TOO_OFTEN_FOR_CHANCE;
            case NONE -> false;
        };
    }

    private boolean cameWithAnother(long key, String build) {
        Sighting first = memory.get(key).orElse(new Sighting(0, build, 1));
        memory.put(key, first);
        return !first.build.equals(build);
    }

    private int timesInARow(long key, long content, String build) {
        int times = memory.get(key)
                .filter(last -> last.content == content)
                .map(last -> last.inARow + (last.build.equals(build) ? 0 : 1))
                .orElse(1);
        memory.put(key, new Sighting(content, build, times));
        return times;
    }
}
