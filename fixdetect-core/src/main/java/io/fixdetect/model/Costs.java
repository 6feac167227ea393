package io.fixdetect.model;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What an issue has cost, build by build.
 *
 * @param builds those of any branch in which it occurred
 * @param recent the period that counts as lately
 * @param flaky whether any of its failures was a flake, and not part of a break
 * @param saved for a flake that is fixed, an estimate of what it would have cost since
 */
public record Costs(List<InBuild> builds, Period recent, boolean flaky, Optional<Cost> saved) {
    public static final Costs NONE =
            new Costs(List.of(), new Period.Builds(0, Period.USUAL_BUILDS), false, Optional.empty());

    /** What it cost in one build. */
    public record InBuild(BuildTime at, boolean main, Cost cost) {}

    public Costs {
        builds = List.copyOf(builds);
    }

    public Cost total() {
        return sum(build -> true);
    }

    public Cost lately() {
        return in(recent);
    }

    public Cost in(Period period) {
        return sum(build -> period.contains(build.at));
    }

    public Cost sum(Predicate<InBuild> wanted) {
        return builds.stream().filter(wanted).map(InBuild::cost).reduce(Cost.NONE, Cost::plus);
    }

    /** Together with what it has cost in another job. */
    public Costs plus(Costs other) {
        return new Costs(
                Stream.concat(builds.stream(), other.builds.stream()).toList(),
                Period.later(recent, other.recent),
                flaky || other.flaky,
                Stream.concat(saved.stream(), other.saved.stream()).reduce(Cost::plus));
    }
}
