package io.fixdetect.polluters.rank;

import java.util.List;
import java.util.Set;

/**
 * One root, with the tests that leave it changed.
 *
 * @param root a static field, setting or file, or a pattern with a star for many of them
 * @param roots those that it stands for
 * @param tests the polluters; a class stands for its set-up and tear-down
 * @param readers the other tests that read the root without setting it first, the likeliest victims first
 */
public record RootFinding(String root, Set<String> roots, Evidence evidence, List<String> tests, List<String> readers) {
    RootFinding(String root, Evidence evidence, List<String> tests, List<String> readers) {
        this(root, Set.of(root), evidence, tests, readers);
    }

    /** The evidence, as a sentence. */
    public String reason() {
        return switch (evidence) {
            case READER_FAILED -> readers.get(0) + " read it after it was changed, and failed.";
            case READ ->
                readers.get(0)
                        + (readers.size() == 1
                                ? " reads"
                                : " and " + (readers.size() - 1)
                                        + (readers.size() == 2 ? " other test read" : " other tests read"))
                        + " it without setting it first.";
            case SETTING ->
                (roots.size() == 1 ? "This setting holds" : "These " + roots.size() + " settings hold")
                        + " for every later test in the JVM.";
            case FILE ->
                (roots.size() == 1 ? "This file stays" : "These " + roots.size() + " files stay")
                        + " changed for later tests and later runs.";
            case NOT_READ -> "No other test was seen to read it.";
            case FIXTURE -> "It is a fixture, and no other test relies on its old value.";
            case CHANGED_BY_MOST -> "Nearly every test that uses it changes it.";
            case SERVER -> "The change is inside a running server or thread pool.";
            case SIDE_EFFECT -> "No test asked for this change. It is a side effect of other calls.";
            case LIBRARY -> "The change is inside a library.";
        };
    }
}
