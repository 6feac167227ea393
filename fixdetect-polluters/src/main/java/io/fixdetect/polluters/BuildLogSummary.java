package io.fixdetect.polluters;

import static java.util.Objects.requireNonNull;

import io.fixdetect.polluters.heap.StateDiff;
import io.fixdetect.polluters.rank.Ranking;
import io.fixdetect.polluters.rank.RootFinding;
import io.fixdetect.polluters.rank.RootUse;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Prints the findings of one JVM as it ends: a line for each of the best, and one for all the rest. */
final class BuildLogSummary {
    private static final int MOST_PRINTED = 10;

    private final Ranking ranking = new Ranking();
    private final Map<String, Map<String, StateDiff>> changesByTest = new HashMap<>();

    BuildLogSummary(Collection<ClassReport> reports) {
        Set<String> changed = new HashSet<>();
        for (ClassReport report : reports) {
            changesByTest.putAll(report.polluters);
        }
        for (Map.Entry<String, Map<String, StateDiff>> test : changesByTest.entrySet()) {
            for (StateDiff change : test.getValue().values()) {
                ranking.addChange(test.getKey(), change.root(), change.path(), change.kind());
                changed.add(change.root());
            }
        }
        for (ClassReport report : reports) {
            addTests(report, changed);
        }
    }

    private void addTests(ClassReport report, Set<String> changed) {
        for (String test : report.tests) {
            ranking.addTest(test);
        }
        for (String name : report.classes) {
            ranking.addTestClass(name);
        }
        for (Map.Entry<RootUse, Map<String, Set<String>>> use : report.uses.entrySet()) {
            for (Map.Entry<String, Set<String>> test : use.getValue().entrySet()) {
                for (String root : test.getValue()) {
                    if (changed.contains(root)) {
                        ranking.addUse(test.getKey(), root, use.getKey());
                    }
                }
            }
        }
    }

    void print(Path reports) {
        int shown = 0;
        int folded = 0;
        for (RootFinding finding : ranking.findings()) {
            if (finding.evidence().isFolded()) {
                folded++;
            } else if (++shown <= MOST_PRINTED) {
                StandardError.print(lineOf(finding));
            }
        }
        int rest = Math.max(0, shown - MOST_PRINTED) + folded;
        if (rest > 0) {
            StandardError.print(
                    rest + (rest == 1 ? " finding" : " findings") + " of lower rank " + (rest == 1 ? "is" : "are")
                            + " not printed. To see all, run: fixdetect polluters report --all " + reports);
        }
    }

    private String lineOf(RootFinding finding) {
        String test = finding.tests().get(0);
        StateDiff shown = null;
        for (StateDiff change : requireNonNull(changesByTest.get(test)).values()) {
            if (finding.roots().contains(change.root())
                    && (shown == null
                            || (change.kind().mayHarm() && !shown.kind().mayHarm()))) {
                shown = change;
            }
        }
        int others = finding.tests().size() - 1;
        return test + " leaves " + requireNonNull(shown).path() + ": " + shown.summary() + ". "
                + (others == 0
                        ? ""
                        : others + (others == 1 ? " other test changes" : " other tests change") + " it too. ")
                + finding.reason();
    }
}
