package io.fixdetect.history;

import io.fixdetect.model.BuildCost;
import io.fixdetect.model.BuildTime;
import io.fixdetect.model.Cost;
import io.fixdetect.model.Period;
import io.fixdetect.state.JobState;
import io.fixdetect.state.StateTable;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/** When each build of any branch ran, and what it lost to failures. A build's number here is its place among them all. */
public final class BuildLog {
    private static final int PAGE = 256;
    private static final long NO_TIME = Long.MIN_VALUE;

    private static final class Page {
        private final long[] seconds = new long[PAGE];
        private final int[] retries = new int[PAGE];
        private final long[] retryMillis = new long[PAGE];
    }

    private static final class Summary {
        private int builds;
        private long oldest = NO_TIME;
        private long newest = NO_TIME;
        private final RoaringBitmap main = new RoaringBitmap();
        private final RoaringBitmap stopped = new RoaringBitmap();
        private final RoaringBitmap redAnyway = new RoaringBitmap();
    }

    private final Summary summary;
    private final StateTable<Page> pages;

    public BuildLog(JobState state) {
        summary = state.value("buildLog", Summary.class, Summary::new);
        pages = state.table("buildLogPage", Page.class);
    }

    /**
     * Adds the next build, and returns its number.
     *
     * @param stopped whether the gate excused not all of its failures
     * @param redAnyway whether it had a failure that counts for no issue
     */
    public int add(Optional<Instant> time, boolean main, Cost cost, boolean stopped, boolean redAnyway) {
        int build = summary.builds++;
        long seconds = time.map(Instant::getEpochSecond).orElseGet(() -> build == 0 ? NO_TIME : secondsOf(build - 1));
        Page page = pageOf(build);
        page.seconds[build % PAGE] = seconds;
        page.retries[build % PAGE] = cost.retries();
        page.retryMillis[build % PAGE] = cost.retryTime().toMillis();
        summary.oldest = summary.oldest == NO_TIME ? seconds : Math.min(summary.oldest, seconds);
        summary.newest = Math.max(summary.newest, seconds);
        if (main) {
            summary.main.add(build);
        }
        if (stopped) {
            summary.stopped.add(build);
        }
        if (redAnyway) {
            summary.redAnyway.add(build);
        }
        return build;
    }

    private Page pageOf(int build) {
        return pages.get(build / PAGE, Page::new);
    }

    private long secondsOf(int build) {
        return pageOf(build).seconds[build % PAGE];
    }

    private static Optional<Instant> time(long seconds) {
        return seconds == NO_TIME ? Optional.empty() : Optional.of(Instant.ofEpochSecond(seconds));
    }

    public Period recent() {
        return Period.recent(time(summary.oldest), time(summary.newest), summary.main.getCardinality());
    }

    public boolean isMain(int build) {
        return summary.main.contains(build);
    }

    /** The number of the main build with the given index. */
    public int numberOfMain(int index) {
        return summary.main.select(index);
    }

    /** The index of the main build that is the given one, or was the latest when that ran. */
    public int mainIndexAt(int build) {
        return summary.main.rank(build) - 1;
    }

    public BuildTime at(int build) {
        return new BuildTime(time(secondsOf(build)), summary.main.getCardinality() - summary.main.rank(build));
    }

    public List<Optional<Instant>> timesOfMain() {
        return summary.main.stream().mapToObj(build -> time(secondsOf(build))).toList();
    }

    /** Takes the builds in which a flake failed for good, and those in which a break did. */
    public List<BuildCost> costs(RoaringBitmap withFlakes, RoaringBitmap withBreaks) {
        return IntStream.range(0, summary.builds)
                .mapToObj(build -> {
                    Page page = pageOf(build);
                    boolean redAnyway = withBreaks.contains(build) || summary.redAnyway.contains(build);
                    boolean red = withFlakes.contains(build) && !redAnyway;
                    Cost cost = new Cost(
                            red ? 1 : 0, page.retries[build % PAGE], Duration.ofMillis(page.retryMillis[build % PAGE]));
                    return new BuildCost(at(build), cost, red && summary.stopped.contains(build), redAnyway);
                })
                .toList();
    }
}
