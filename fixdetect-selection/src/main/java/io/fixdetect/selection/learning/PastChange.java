package io.fixdetect.selection.learning;

import io.fixdetect.source.SourcePath;
import io.fixdetect.store.BinaryFormat;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What one build changed, and which tests it broke. */
final class PastChange {
    /** A longer list is thinned evenly. */
    private static final int MOST_FILES = 300;

    private static final List<PathFeature> COMPARED =
            List.of(PathFeature.MODULES, PathFeature.PACKAGES, PathFeature.NAME, PathFeature.FILE);

    private final int build;
    private final List<String> files;
    private final Map<String, Double> blame;

    /** Of length 1. Only a change that broke something is ever compared. */
    private final Map<String, Double> profile;

    PastChange(int build, List<String> files, Map<String, Double> blame) {
        this.build = build;
        this.files = sample(files);
        this.blame = blame;
        this.profile = blame.isEmpty() ? Map.of() : profileOf(this.files);
    }

    private static List<String> sample(List<String> files) {
        List<String> sorted = files.stream().distinct().sorted().toList();
        int count = Math.min(MOST_FILES, sorted.size());
        return IntStream.range(0, count)
                .mapToObj(i -> sorted.get((int) ((long) i * sorted.size() / count)))
                .toList();
    }

    /** Terms are not weighted by their rarity, which would alter old changes whenever a test is added. */
    static Map<String, Double> profileOf(List<String> files) {
        Map<String, Double> profile = new HashMap<>();
        for (String file : sample(files)) {
            SourcePath path = SourcePath.of(file);
            for (PathFeature pathFeature : COMPARED) {
                List<String> terms = pathFeature.termsOf(path);
                terms.forEach(
                        term -> profile.merge(pathFeature.ordinal() + term, 1 / Math.sqrt(terms.size()), Double::sum));
            }
        }
        double length = Math.sqrt(
                profile.values().stream().mapToDouble(value -> value * value).sum());
        profile.replaceAll((term, value) -> value / length);
        return profile;
    }

    /** The cosine, from 0 to 1. */
    double likenessTo(Map<String, Double> other) {
        double sum = 0;
        for (Map.Entry<String, Double> term : profile.entrySet()) {
            sum += term.getValue() * other.getOrDefault(term.getKey(), 0.0);
        }
        return sum;
    }

    int build() {
        return build;
    }

    List<String> files() {
        return files;
    }

    Set<String> extensions() {
        return extensionsOf(files);
    }

    static Set<String> extensionsOf(List<String> files) {
        return files.stream().map(file -> SourcePath.of(file).extension()).collect(Collectors.toSet());
    }

    /** By the name of the test. */
    Map<String, Double> blame() {
        return blame;
    }

    void writeTo(DataOutput out) throws IOException {
        out.writeInt(build);
        BinaryFormat.writeAll(out, files, file -> BinaryFormat.writeText(out, file));
        BinaryFormat.writeAll(out, blame.entrySet(), test -> {
            BinaryFormat.writeText(out, test.getKey());
            out.writeDouble(test.getValue());
        });
    }

    static PastChange readFrom(DataInput in) throws IOException {
        int build = in.readInt();
        List<String> files = BinaryFormat.readAll(in, () -> BinaryFormat.readText(in));
        Map<String, Double> blame = new TreeMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            blame.put(BinaryFormat.readText(in), in.readDouble());
        }
        return new PastChange(build, files, blame);
    }
}
