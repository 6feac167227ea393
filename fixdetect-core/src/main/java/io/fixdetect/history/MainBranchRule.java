package io.fixdetect.history;

import io.fixdetect.model.Build;
import io.fixdetect.model.Settings;

/** Says which builds are of the main branch, as they come in order. */
public final class MainBranchRule {

    /** The branch that stands in for the main one in a job that has built no main, master or trunk; else empty. */
    private String standIn = "";

    private boolean anyMainBuild;

    /** How often a stand-in has turned out to be a side branch. */
    private int restarts;

    /** Whether the next build is of the main branch if it has this one; the empty name is that of none. */
    public boolean isMain(String branch, Settings settings) {
        String plain = BranchNames.plain(branch);
        return plain.isEmpty()
                || settings.mainBranch()
                        .map(main -> plain.equals(BranchNames.plain(main)))
                        .orElseGet(() -> BranchNames.isUsualMain(plain)
                                || plain.equals(standIn)
                                || (!anyMainBuild && !BranchNames.isShortLived(plain)));
    }

    /** Takes in the next build, and says whether it is of the main branch. */
    public boolean add(Build build, Settings settings) {
        String branch = BranchNames.plain(build.branch().orElse(""));
        if (!isMain(branch, settings)) {
            return false;
        }
        if (settings.mainBranch().isEmpty() && !branch.isEmpty()) {
            restarts += BranchNames.isUsualMain(branch) && !standIn.isEmpty() ? 1 : 0;
            standIn = BranchNames.line(branch);
        }
        anyMainBuild = true;
        return true;
    }

    public int restarts() {
        return restarts;
    }
}
