package io.fixdetect.gate;

import io.fixdetect.history.Wire;
import io.fixdetect.issue.Occurrence;
import io.fixdetect.model.Build;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Finding.Verdict;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/**
 * Keeps a flake from excusing another assertion that looks the same, as two bare {@code assertTrue} calls do. Symptoms
 * have no line numbers, since lines move. But for as long as a test's file is known not to have changed, another line
 * is another assertion.
 */
public final class AssertionLines {
    private static final Pattern ASSERTION = Pattern.compile("(?i)assert|comparison|ConditionTimeout|^Error expect\\(");

    /** Stands in place of the build of a line's latest failure, once it has passed on a retry, or has come back after a pass. */
    private static final int FLAKY = -1;

    private record Place(String file, int line) {}

    /** What has failed in one version of a file, from the main build at some index on. */
    private record Version(int since, Map<String, Map<Integer, Integer>> linesByGroup) {}

    /** By the name of the file, without its folders. */
    private final Map<String, Version> files = new TreeMap<>();

    /** Comes before anything is asked about a build of the main branch. */
    public void noteChanges(Build build) {
        build.changedFiles().ifPresentOrElse(paths -> paths.forEach(path -> files.remove(nameOf(path))), files::clear);
    }

    /** Takes in the failures of the main build at some index. */
    public void learn(int build, List<Occurrence> occurrences) {
        for (Occurrence occurrence : occurrences) {
            placeOf(occurrence)
                    .ifPresent(place -> files.computeIfAbsent(place.file, unused -> new Version(build, new TreeMap<>()))
                            .linesByGroup
                            .computeIfAbsent(occurrence.group(), unused -> new TreeMap<>())
                            .compute(
                                    place.line,
                                    (line, last) ->
                                            occurrence.retries().passed() || (last != null && hasFlaked(last, build))
                                                    ? FLAKY
                                                    : build));
        }
    }

    private static boolean hasFlaked(int lastFailure, int build) {
        return lastFailure == FLAKY || lastFailure < build - 1;
    }

    /**
     * @param build the index of the next build of the main branch
     * @param branch what a side branch has changed; empty for the main one
     * @param hasCodeOf whether the failing build surely has the code of the main build at some index
     */
    public Finding judge(
            Finding finding,
            Occurrence occurrence,
            int build,
            Optional<ChangedSinceFullRun> branch,
            IntPredicate hasCodeOf) {
        Place place =
                finding.verdict() == Verdict.KNOWN_FLAKY ? placeOf(occurrence).orElse(null) : null;
        Version version = place == null ? null : files.get(place.file);
        if (place == null || version == null) {
            return finding;
        }
        Map<Integer, Integer> lines = version.linesByGroup.getOrDefault(occurrence.group(), Map.of());
        Integer last = lines.get(place.line);
        boolean flakesElsewhere = (last == null || !hasFlaked(last, build)) && lines.containsValue(FLAKY);
        boolean sameFile = branch.map(changes -> changes.allKnown()
                        && changes.paths().stream()
                                .noneMatch(path -> nameOf(path).equals(place.file)))
                .orElse(true);
        return flakesElsewhere && sameFile && hasCodeOf.test(version.since)
                ? new Finding(
                        finding.test(),
                        finding.variant(),
                        last == null ? Verdict.NEW : Verdict.BROKEN,
                        finding.passedOnRetry(),
                        finding.issue(),
                        finding.title(),
                        finding.earlier())
                : finding;
    }

    /** Only of an assertion in test code: any other failure can strike one test at many lines. */
    private static Optional<Place> placeOf(Occurrence occurrence) {
        return occurrence.symptom().files().stream()
                .findFirst()
                .filter(TestRemovals::isTestCode)
                .filter(unused -> ASSERTION.matcher(occurrence.symptom().type()).find()
                        || ASSERTION
                                .matcher(occurrence.symptom().type()
                                        + ' '
                                        + occurrence.symptom().message())
                                .lookingAt())
                .map(AssertionLines::nameOf)
                .flatMap(file -> Pattern.compile("\\b" + Pattern.quote(file) + ":(?:line )?(\\d{1,7})")
                        .matcher(occurrence.failure().trace())
                        .results()
                        .findFirst()
                        .map(found -> new Place(file, Integer.parseInt(found.group(1)))));
    }

    private static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public void writeTo(DataOutput out) throws IOException {
        Wire.writeAll(out, files.entrySet(), file -> {
            Wire.writeText(out, file.getKey());
            out.writeInt(file.getValue().since);
            Wire.writeAll(out, file.getValue().linesByGroup.entrySet(), group -> {
                Wire.writeText(out, group.getKey());
                Wire.writeAll(
                        out, group.getValue().entrySet(), line -> Wire.writeInts(out, line.getKey(), line.getValue()));
            });
        });
    }

    public void restore(DataInput in) throws IOException {
        for (int left = in.readInt(); left > 0; left--) {
            String file = Wire.readText(in);
            Version version = new Version(in.readInt(), new TreeMap<>());
            files.put(file, version);
            for (int groups = in.readInt(); groups > 0; groups--) {
                Map<Integer, Integer> lines =
                        version.linesByGroup.computeIfAbsent(Wire.readText(in), unused -> new TreeMap<>());
                for (int more = in.readInt(); more > 0; more--) {
                    lines.put(in.readInt(), in.readInt());
                }
            }
        }
    }
}
