package io.fixdetect.benchmarks.experiment;

import io.fixdetect.benchmarks.Share;
import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.causal.Measure;
import io.fixdetect.experiment.Localization;
import io.fixdetect.experiment.Localization.Place;
import io.fixdetect.ingest.Spectra;
import io.fixdetect.model.Spectrum;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import tools.jackson.databind.json.JsonMapper;

/** Ranks the methods of real bugs by every measure, with ties counted against the faulty ones. */
final class LocalizeStudy {
    private record Bug(Spectrum spectrum, Set<String> faultyMethods) {}

    /** For each bug, the rank of its best faulty method: as fixdetect ranks, and by the score of the best line. */
    private record Ranks(Measure measure, List<Integer> ours, List<Integer> bestLine) {}

    private LocalizeStudy() {}

    static Table run(Path folder, Targets targets) throws IOException {
        List<Bug> bugs = read(folder.resolve("bugs"));
        Table table = new Table(
                "Localize, " + bugs.size() + " bugs",
                "measure",
                "top 1",
                "top 3",
                "top 5",
                "top 10",
                "best line: top 1",
                "top 5");
        List<Ranks> all = Stream.of(Measure.values())
                .map(measure -> ranks(bugs, measure))
                .sorted(Comparator.comparingInt((Ranks ranks) -> -top(ranks.ours, 1))
                        .thenComparingInt(ranks -> -top(ranks.ours, 5)))
                .toList();
        for (Ranks ranks : all) {
            table.row(
                    ranks.measure.id(),
                    top(ranks.ours, 1),
                    top(ranks.ours, 3),
                    top(ranks.ours, 5),
                    top(ranks.ours, 10),
                    top(ranks.bestLine, 1),
                    top(ranks.bestLine, 5));
            if (ranks.measure == Localization.DEFAULT_MEASURE) {
                targets.check("localize: top 1", "at least 31", top(ranks.ours, 1), top(ranks.ours, 1) >= 31);
                targets.check("localize: top 5", "at least 49", top(ranks.ours, 5), top(ranks.ours, 5) >= 49);
            }
        }
        return table;
    }

    private static int top(List<Integer> ranks, int most) {
        return Share.of(ranks, rank -> rank <= most).part();
    }

    private static Ranks ranks(List<Bug> bugs, Measure measure) {
        Ranks ranks = new Ranks(measure, new ArrayList<>(), new ArrayList<>());
        for (Bug bug : bugs) {
            List<Place> ranking = Localization.of(bug.spectrum, measure, Localization.Level.METHOD)
                    .ranking();
            ranks.ours.add(rank(bug, ranking, Place::share));
            ranks.bestLine.add(rank(bug, ranking, Place::score));
        }
        return ranks;
    }

    /** One more than the innocent methods that score as high as the best faulty one, as the data's own baseline counts. */
    private static int rank(Bug bug, List<Place> ranking, ToDoubleFunction<Place> score) {
        return ranking.stream()
                .filter(place -> bug.faultyMethods.contains(place.name()))
                .mapToDouble(score)
                .mapToObj(own -> 1
                        + Share.of(
                                        ranking,
                                        other -> !bug.faultyMethods.contains(other.name())
                                                && score.applyAsDouble(other) >= own)
                                .part())
                .min(Comparator.naturalOrder())
                .orElse(Integer.MAX_VALUE);
    }

    private static List<Bug> read(Path folder) throws IOException {
        List<Bug> bugs = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.sorted().toList()) {
                Set<String> faulty = new HashSet<>();
                try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
                    JsonMapper.shared()
                            .readTree(in)
                            .get("faulty_methods")
                            .forEach(method -> faulty.add(method.asString()));
                }
                bugs.add(new Bug(Spectra.read(file, System.err::println), faulty));
            }
        }
        return bugs;
    }
}
