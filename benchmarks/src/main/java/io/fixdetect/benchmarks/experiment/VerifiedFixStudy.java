package io.fixdetect.benchmarks.experiment;

import io.fixdetect.benchmarks.Options;
import io.fixdetect.benchmarks.Share;
import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.benchmarks.experiment.ClaimedFixJob.Effect;
import io.fixdetect.benchmarks.experiment.ClaimedFixJob.Result;
import io.fixdetect.parameters.FixParameters;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/** How often {@code verify --until-fixed} makes an issue fixed that is not, and how many builds it saves where it is. */
public final class VerifiedFixStudy {
    private static final int JOBS_PER_OPTION = 20;

    private final Table byEffect = new Table(
            "Claimed fixes",
            "reruns",
            "the change",
            "FIXED at once",
            "FIXED within " + ClaimedFixJob.BUILDS_WATCHED + " builds",
            "median builds",
            "median reruns");
    private final Table verdicts = new Table(
            "Wrong verdicts", "reruns", "of those at once", "of all", "at once, reweighted", "of all, reweighted");

    private VerifiedFixStudy() {}

    public static void main(String[] args) {
        Options.run("reruns", args, new VerifiedFixStudy()::run);
    }

    private void run(Options options, Targets targets, PrintStream out) {
        rows("none", 0, options, targets);
        rows("at CI's rate", 1, options, targets);
        rows("at a quarter of it", 0.25, options, targets);
        out.println("Seed " + options.seed() + ".\n");
        out.println(byEffect);
        out.println(verdicts);
    }

    private void rows(String name, double machine, Options options, Targets targets) {
        SplittableRandom seeds = new SplittableRandom(options.seed());
        List<Result> all = new ArrayList<>();
        for (int job = 0; job < JOBS_PER_OPTION * options.jobs(); job++) {
            all.addAll(new ClaimedFixJob(seeds.nextLong(), machine).run());
        }
        for (Effect effect : Effect.values()) {
            List<Result> some =
                    all.stream().filter(one -> one.effect() == effect).toList();
            byEffect.row(
                    name,
                    effect,
                    Share.of(some, Result::isFixedAtOnce),
                    Share.of(some, Result::isFixed),
                    effect == Effect.FIXES ? median(some, one -> one.isFixed() ? one.builds() : Double.MAX_VALUE) : "-",
                    median(some, Result::reruns));
        }
        verdicts.row(
                name,
                wrong(all, Result::isFixedAtOnce),
                wrong(all, Result::isFixed),
                reweighted(all, Result::isFixedAtOnce),
                reweighted(all, Result::isFixed));
        if (machine > 0) {
            targets.atMost(
                    "reruns " + name + ": wrong of those at once",
                    1 - RandomDraws.CONFIDENCE,
                    wrong(all, Result::isFixedAtOnce));
        }
    }

    private static Share wrong(List<Result> all, Predicate<Result> fixed) {
        return Share.of(all.stream().filter(fixed).toList(), one -> one.effect() != Effect.FIXES);
    }

    /** The share that is wrong if partial fixes are only as common as the defaults expect. */
    private static String reweighted(List<Result> all, Predicate<Result> fixed) {
        double share = FixParameters.PARTIAL_FIX_SHARE;
        double weight =
                share / (1 - share) * count(all, Effect.FIXES, one -> true) / count(all, Effect.RARER, one -> true);
        double wrong = weight * count(all, Effect.RARER, fixed) + count(all, Effect.NONE, fixed);
        double given = wrong + count(all, Effect.FIXES, fixed);
        return given == 0 ? "-" : String.format(Locale.ROOT, "%.1f%%", 100 * wrong / given);
    }

    private static double count(List<Result> all, Effect effect, Predicate<Result> counts) {
        return all.stream().filter(one -> one.effect() == effect).filter(counts).count();
    }

    private static String median(List<Result> results, ToDoubleFunction<Result> value) {
        double median =
                new Median().evaluate(results.stream().mapToDouble(value).toArray());
        return Table.runs(median > Integer.MAX_VALUE ? Double.POSITIVE_INFINITY : median);
    }
}
