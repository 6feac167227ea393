package io.fixdetect.ingest;

import io.fixdetect.model.Build;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Catches a CSV whose builds are not oldest first. Read as it stands, it would show every fix as a regression. */
final class BuildOrderCheck {
    private static final String REMEDY = "sort the rows by build, oldest first";

    private final String source;
    private final Map<String, Integer> firstLines = new HashMap<>();
    private final Trend ids = new Trend();
    private final Trend times = new Trend();
    private @Nullable String previousId;
    private @Nullable Instant previousTime;

    BuildOrderCheck(String source) {
        this.source = source;
    }

    void requireNew(String id, int line) throws InputException {
        Integer firstLine = firstLines.putIfAbsent(id, line);
        if (firstLine != null) {
            throw new InputException(
                    source,
                    line,
                    "the rows of build " + id + " are not together (it began on line " + firstLine + "); " + REMEDY);
        }
    }

    void add(Build build, int line) {
        String id = build.id();
        if (previousId != null
                && BuildNames.isNumbered(id)
                && BuildNames.isNumbered(previousId)
                && BuildNames.sortByTime(List.of(previousId, id))) {
            ids.step(NaturalOrder.compare(id, previousId), line);
        }
        previousId = id;
        Instant time = build.time().orElse(null);
        if (time != null) {
            if (previousTime != null) {
                times.step(time.compareTo(previousTime), line);
            }
            previousTime = time;
        }
    }

    void finish(Consumer<Warning> warnings) throws InputException {
        // Rising times vouch for any ids. Falling times do not outweigh rising ids: builds overlap, or are recorded
        // late.
        if (times.rises > 0 && times.falls == 0) {
            return;
        }
        if (ids.falls > 0 && ids.falls == firstLines.size() - 1) {
            throw newestFirst("numbers", ids);
        }
        if (times.rises == 0 && times.falls > 0 && ids.rises == 0) {
            throw newestFirst("times", times);
        }
        if (ids.falls > 0) {
            warnings.accept(outOfOrder("number", ids));
        } else if (times.falls > times.rises && (ids.rises == 0 || times.falls > 1)) {
            warnings.accept(outOfOrder("time", times));
        }
    }

    private InputException newestFirst(String what, Trend trend) {
        return new InputException(
                source,
                trend.firstFallLine,
                "the builds are newest first (their " + what + " fall throughout); " + REMEDY);
    }

    private Warning outOfOrder(String what, Trend trend) {
        return new Warning(
                source,
                trend.firstFallLine,
                "the build " + what + " falls here, yet builds are read in the file's order; if that is wrong, "
                        + REMEDY);
    }

    private static final class Trend {
        private int rises;
        private int falls;
        private int firstFallLine;

        void step(int direction, int line) {
            if (direction > 0) {
                rises++;
            } else if (direction < 0) {
                firstFallLine = falls == 0 ? line : firstFallLine;
                falls++;
            }
        }
    }
}
