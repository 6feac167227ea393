package io.fixdetect.model;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One of the files that a {@link Report} was read from.
 *
 * @param formerIds for a test's id, the one under which a store may already have its history
 * @param workingSuites the suites that ran tests without a failure of their own, by the id that such a failure would have
 * @hidden
 */
@Internal
public record ReportFile(Stamp stamp, List<TestRun> runs, Map<TestId, TestId> formerIds, Set<TestId> workingSuites) {
    /**
     * What tells the report of a new run from one that has been seen before.
     *
     * @param name a digest of the file's name
     * @param content a digest of the report
     * @param copy a digest of the content, the path and the time of writing; 0 if those say nothing
     * @param keptWhenUpToDate whether its build tool leaves it in place when the tests need not run again
     * @hidden
     */
    public record Stamp(long name, long content, Uniqueness uniqueness, long copy, boolean keptWhenUpToDate) {
        public static final Stamp UNKNOWN = new Stamp(0, 0, Uniqueness.NONE, 0, false);
    }

    /**
     * How far two real runs can write the same report.
     *
     * @hidden
     */
    public enum Uniqueness {
        /** It names the moment of its run. */
        DATED,
        /** It has a JVM's timings, which come out the same only now and then. */
        TIMED,
        /** Every run may write the same bytes. */
        NONE
    }

    public ReportFile {
        runs = List.copyOf(runs);
        formerIds = Map.copyOf(formerIds);
        workingSuites = Set.copyOf(workingSuites);
    }
}
