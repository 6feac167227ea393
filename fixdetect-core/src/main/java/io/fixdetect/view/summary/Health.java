package io.fixdetect.view.summary;

import io.fixdetect.model.Analysis;
import io.fixdetect.model.BuildCost;
import io.fixdetect.model.Cost;
import io.fixdetect.model.Event;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Period;
import io.fixdetect.model.Tally;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.HypergeometricDistribution;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/**
 * How the builds of all branches fared in a period. An issue counts once in each of its figures.
 *
 * @param cost the builds that flakes turned red, and all retries
 * @param blocked those of the red builds that the gate could not yet excuse
 * @param redAnyway the builds that failed for other reasons
 */
public record Health(
        Period period,
        int builds,
        Cost cost,
        int blocked,
        int redAnyway,
        int opened,
        int fixed,
        int reopened,
        Optional<Duration> medianTimeToFix) {
    /** How often two periods with the same rate may be called better, and as often worse. */
    private static final double BY_CHANCE = 0.025;

    /** How the share of red builds compares with that of another period. */
    public enum Trend {
        BETTER,
        WORSE,
        UNCLEAR
    }

    public static Health of(Analysis analysis, Period period) {
        List<BuildCost> builds = analysis.buildCosts().stream()
                .filter(build -> period.contains(build.at()))
                .toList();
        List<Fix> fixes = Fix.in(period, analysis.issues());
        double[] seconds = fixes.stream()
                .flatMap(fix -> fix.took().stream())
                .mapToDouble(Duration::toSeconds)
                .toArray();
        return new Health(
                period,
                builds.size(),
                builds.stream().map(BuildCost::cost).reduce(Cost.NONE, Cost::plus),
                (int) builds.stream().filter(BuildCost::blocked).count(),
                (int) builds.stream().filter(BuildCost::redAnyway).count(),
                (int) analysis.issues().stream()
                        .filter(issue -> period.contains(issue.timeOf(issue.firstFailedBuild())))
                        .count(),
                fixes.size(),
                (int) analysis.issues().stream()
                        .filter(issue -> reopenedIn(period, issue))
                        .count(),
                seconds.length == 0
                        ? Optional.empty()
                        : Optional.of(Duration.ofSeconds(Math.round(new Median().evaluate(seconds)))));
    }

    /** An issue that is back can go quiet and be called reopened again, which is no second return. */
    private static boolean reopenedIn(Period period, Issue issue) {
        List<Event> events = OwnEvents.of(issue);
        return IntStream.range(1, events.size())
                .anyMatch(i -> events.get(i - 1).state().hasStopped()
                        && events.get(i).state().isFailing()
                        && period.contains(issue.timeOf(events.get(i).build())));
    }

    public Tally red() {
        return new Tally(cost.redBuilds(), builds);
    }

    /** By Fisher's exact test. Builds that were red anyway are left out, or a long break would read as fewer flakes. */
    public Trend against(Health before) {
        int open = builds - redAnyway;
        int openBefore = before.builds - before.redAnyway;
        if (open == 0 || openBefore == 0) {
            return Trend.UNCLEAR;
        }
        HypergeometricDistribution byChance =
                new HypergeometricDistribution(open + openBefore, cost.redBuilds() + before.cost.redBuilds(), open);
        if (byChance.cumulativeProbability(cost.redBuilds()) < BY_CHANCE) {
            return Trend.BETTER;
        }
        return byChance.upperCumulativeProbability(cost.redBuilds()) < BY_CHANCE ? Trend.WORSE : Trend.UNCLEAR;
    }
}
