package io.fixdetect.issue;

import io.fixdetect.history.BuildLog;
import io.fixdetect.history.MainBuilds;
import io.fixdetect.history.MainHistory;
import io.fixdetect.model.BuildCost;
import io.fixdetect.model.BuildTime;
import io.fixdetect.model.ChangePoint;
import io.fixdetect.model.Cost;
import io.fixdetect.model.Costs;
import io.fixdetect.model.Period;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.roaringbitmap.RoaringBitmap;

/** Sums up what issues have cost, and gathers from them which builds only flakes turned red. */
public final class IssueCosts {
    /** Fewer failures give no rate to carry forward. */
    private static final int FEWEST_FOR_ESTIMATE = 3;

    private final MainBuilds builds;
    private final BuildLog log;
    private final Period recent;
    private final Map<Integer, BuildTime> times = new HashMap<>();
    private final RoaringBitmap redByFlakes = new RoaringBitmap();
    private final RoaringBitmap redByBreaks = new RoaringBitmap();

    public IssueCosts(MainHistory history) {
        builds = history.builds();
        log = history.log();
        recent = log.recent();
    }

    /** Takes the fix, if one is confirmed. */
    public Costs of(TrackedIssue issue, Optional<ChangePoint> fix) {
        TreeMap<Integer, Cost> byBuild = new TreeMap<>();
        issue.tests()
                .forEach(test ->
                        test.costs(log).forEach((build, cost) -> byBuild.merge(build, cost, Cost::inSameBuild)));
        RoaringBitmap broken = Breaks.of(issue, builds);
        TreeMap<Integer, Cost> flakes = new TreeMap<>(byBuild);
        flakes.entrySet()
                .removeIf(
                        build -> build.getValue().redBuilds() > 0 && broken.contains(log.mainIndexAt(build.getKey())));
        byBuild.forEach((build, cost) -> {
            if (cost.redBuilds() > 0) {
                (flakes.containsKey(build) ? redByFlakes : redByBreaks).add(build);
            }
        });
        return new Costs(
                byBuild.entrySet().stream()
                        .map(build -> new Costs.InBuild(
                                times.computeIfAbsent(build.getKey(), log::at),
                                log.isMain(build.getKey()),
                                build.getValue()))
                        .toList(),
                recent,
                !flakes.isEmpty(),
                fix.flatMap(confirmed -> saved(flakes, issue.machine().log(), confirmed)));
    }

    /** Carries forward the cost of the runs before the fix. Those start with a failure, which is left out so as not to flatter. */
    private Optional<Cost> saved(NavigableMap<Integer, Cost> flakes, ExposureLog runs, ChangePoint fix) {
        int end = runs.runs() - fix.after().runs();
        int start = Math.max(0, end - fix.before().runs());
        Collection<Cost> before = flakes.subMap(
                        log.numberOfMain(runs.buildOf(start)), false, log.numberOfMain(runs.buildOf(end)), false)
                .values();
        return before.size() + 1 < FEWEST_FOR_ESTIMATE
                ? Optional.empty()
                : before.stream()
                        .reduce(Cost::plus)
                        .map(cost -> cost.times(fix.after().runs() / (double) (end - start)));
    }

    /** Comes after all issues have been asked about. */
    public List<BuildCost> ofBuilds() {
        return log.costs(redByFlakes, redByBreaks);
    }
}
