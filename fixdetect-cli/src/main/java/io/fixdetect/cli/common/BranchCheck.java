package io.fixdetect.cli.common;

import io.fixdetect.model.Settings;
import io.fixdetect.tracking.BranchNames;
import io.fixdetect.view.Words;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Warns where the wrong branch is probably taken for the main one, which would hide all issues. */
public final class BranchCheck {
    private static final int LEAST_BUILDS = 5;
    private static final int MOST_NAMED = 3;

    private BranchCheck() {}

    /** Builds without a branch are counted under the empty name. */
    public static void warn(Map<String, Integer> buildsByBranch, Settings settings, Console console) {
        settings.mainBranch()
                .ifPresentOrElse(
                        name -> warnIfNeverBuilt(name, buildsByBranch.keySet(), console),
                        () -> warnOfBusierBranch(buildsByBranch, console));
    }

    private static void warnIfNeverBuilt(String main, Set<String> built, Console console) {
        String plain = BranchNames.plain(main);
        if (built.isEmpty()
                || built.stream()
                        .anyMatch(branch ->
                                branch.isEmpty() || BranchNames.plain(branch).equals(plain))) {
            return;
        }
        console.warn("no build is of the main branch, which is set to " + main + "; the builds are of "
                + built.stream().sorted().limit(MOST_NAMED).collect(Collectors.joining(", "))
                + (built.size() > MOST_NAMED ? " and others" : ""));
    }

    private static void warnOfBusierBranch(Map<String, Integer> buildsByBranch, Console console) {
        Map<String, Integer> lines = new TreeMap<>();
        buildsByBranch.forEach((branch, builds) -> lines.merge(BranchNames.line(branch), builds, Integer::sum));
        int main = lines.getOrDefault("", 0);
        if (main == 0) {
            return;
        }
        lines.entrySet().stream()
                .filter(line ->
                        line.getValue() > Math.max(main, LEAST_BUILDS) && !BranchNames.isShortLived(line.getKey()))
                .max(Map.Entry.comparingByValue())
                .ifPresent(busiest -> console.warn("branch " + busiest.getKey() + " has "
                        + Words.count(busiest.getValue(), "build") + " and the main branch only " + Words.number(main)
                        + ", yet only those open and confirm issues; if that is wrong, or to silence this, set"
                        + " --main-branch (for a store, with 'fixdetect config')"));
    }
}
