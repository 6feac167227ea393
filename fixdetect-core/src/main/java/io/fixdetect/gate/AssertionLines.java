package io.fixdetect.gate;

import io.fixdetect.issue.Occurrence;
import io.fixdetect.model.Build;
import io.fixdetect.model.Finding.Verdict;
import io.fixdetect.state.JobState;
import io.fixdetect.state.StateTable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Keeps a flake from excusing another assertion that looks the same, as two bare {@code assertTrue} calls do. Symptoms
 * have no line numbers, since lines move. But for as long as a test's file is known not to have changed, another line
 * is another assertion.
 */
final class AssertionLines {
    private static final Pattern ASSERTION = Pattern.compile("(?i)assert|comparison|ConditionTimeout|^Error expect\\(");

    /** Stands in place of the build of a line's latest failure, once it has passed on a retry, or has come back after a pass. */
    private static final int FLAKY = -1;

    private record Place(String file, int line) {}

    /** The lines at which a symptom has failed in the version of a file that first failed in some main build. */
    private record Lines(int version, TreeMap<Integer, Integer> lastFailures) {}

    /** That build for the present version of each file, by the file's name without its folders. */
    private final StateTable<Integer> files;

    private final StateTable<Lines> linesBySymptom;

    /** The latest build of which it is not known what it changed. No version outlasts it. */
    private final StateTable<Integer> unknownChanges;

    AssertionLines(JobState state) {
        files = state.table("fileVersions", Integer.class);
        linesBySymptom = state.table("assertionLines", Lines.class);
        unknownChanges = state.table("unknownChanges", Integer.class);
    }

    /** Comes before anything is asked about the main build at some index. */
    void noteChanges(int build, Build facts) {
        facts.changedFiles()
                .ifPresentOrElse(
                        paths -> paths.forEach(path -> files.remove(nameOf(path))),
                        () -> unknownChanges.put("", build));
    }

    private Optional<Integer> versionOf(String file) {
        return files.find(file).filter(since -> since >= unknownChanges.find("").orElse(0));
    }

    private Optional<Lines> linesOf(Occurrence occurrence, Place place) {
        return linesBySymptom
                .find(occurrence.group() + ' ' + place.file)
                .filter(lines -> versionOf(place.file).equals(Optional.of(lines.version)));
    }

    /** Takes in the failures of the main build at some index. */
    void learn(int build, List<Occurrence> occurrences) {
        for (Occurrence occurrence : occurrences) {
            placeOf(occurrence).ifPresent(place -> learn(build, occurrence, place));
        }
    }

    private void learn(int build, Occurrence occurrence, Place place) {
        int version = versionOf(place.file).orElseGet(() -> files.put(place.file, build));
        Lines lines = linesOf(occurrence, place)
                .orElseGet(() ->
                        linesBySymptom.put(occurrence.group() + ' ' + place.file, new Lines(version, new TreeMap<>())));
        Integer last = lines.lastFailures.get(place.line);
        boolean flaked = occurrence.retries().passed() || (last != null && hasFlaked(last, build));
        lines.lastFailures.put(place.line, flaked ? FLAKY : build);
    }

    private static boolean hasFlaked(int lastFailure, int build) {
        return lastFailure == FLAKY || lastFailure < build - 1;
    }

    /**
     * The verdict of a failure whose symptom flakes at another line, and not at its own.
     *
     * @param branch what a side branch has changed; empty for the main one
     */
    Optional<Verdict> judge(Occurrence occurrence, BuildPosition position, Optional<ChangedSinceFullRun> branch) {
        Place place = placeOf(occurrence).orElse(null);
        Lines known = place == null ? null : linesOf(occurrence, place).orElse(null);
        if (place == null || known == null) {
            return Optional.empty();
        }
        Map<Integer, Integer> lines = known.lastFailures;
        Integer last = lines.get(place.line);
        boolean flakesElsewhere = (last == null || !hasFlaked(last, position.index())) && lines.containsValue(FLAKY);
        boolean sameFile = branch.map(changes -> changes.allKnown()
                        && changes.paths().stream()
                                .noneMatch(path -> nameOf(path).equals(place.file)))
                .orElse(true);
        return flakesElsewhere && sameFile && position.surelyHasCodeOf(known.version)
                ? Optional.of(last == null ? Verdict.NEW : Verdict.BROKEN)
                : Optional.empty();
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
}
