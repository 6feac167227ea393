package io.fixdetect.benchmarks.changepoint;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** TCPD's scores of change points against those of several people. Every list holds ascending indexes above 0. */
record TcpdScores(List<List<Integer>> annotations, int length) {
    private static final int MARGIN = 5;

    double f1(List<Integer> found) {
        Set<Integer> predicted = withStart(found.stream());
        double precision =
                (double) matches(withStart(annotations.stream().flatMap(List::stream)), predicted) / predicted.size();
        double recall = annotations.stream()
                .map(marks -> withStart(marks.stream()))
                .mapToDouble(marks -> (double) matches(marks, predicted) / marks.size())
                .average()
                .orElseThrow();
        return 2 * precision * recall / (precision + recall);
    }

    double covering(List<Integer> found) {
        List<Integer> predicted = edges(found);
        return annotations.stream()
                .map(this::edges)
                .mapToDouble(marks -> covered(marks, predicted))
                .average()
                .orElseThrow();
    }

    private double covered(List<Integer> marks, List<Integer> predicted) {
        double sum = 0;
        for (int i = 1; i < marks.size(); i++) {
            double best = 0;
            for (int j = 1; j < predicted.size(); j++) {
                double shared =
                        Math.min(marks.get(i), predicted.get(j)) - Math.max(marks.get(i - 1), predicted.get(j - 1));
                double either =
                        Math.max(marks.get(i), predicted.get(j)) - Math.min(marks.get(i - 1), predicted.get(j - 1));
                best = Math.max(best, shared / either);
            }
            sum += best * (marks.get(i) - marks.get(i - 1));
        }
        return sum / length;
    }

    private List<Integer> edges(List<Integer> changes) {
        return List.copyOf(withStart(Stream.concat(changes.stream(), Stream.of(length))));
    }

    private static Set<Integer> withStart(Stream<Integer> changes) {
        return Stream.concat(Stream.of(0), changes).collect(Collectors.toCollection(TreeSet::new));
    }

    private static int matches(Set<Integer> marks, Set<Integer> predicted) {
        Set<Integer> unused = new TreeSet<>(predicted);
        for (int mark : marks) {
            unused.stream()
                    .filter(index -> Math.abs(index - mark) <= MARGIN)
                    .min(Comparator.comparingInt(index -> Math.abs(index - mark)))
                    .ifPresent(unused::remove);
        }
        return predicted.size() - unused.size();
    }
}
