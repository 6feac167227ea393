package io.fixdetect.ingest.reports;

import io.fixdetect.ingest.format.ReportPaths;
import io.fixdetect.ingest.format.RunsByTest;
import io.fixdetect.ingest.format.TestSuite;
import io.fixdetect.model.Report;
import io.fixdetect.model.ReportFile;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/** Joins the suites of many files into one report, in which different tests have different ids. */
public final class ReportJoiner {
    private record File(ReportFile.Stamp stamp, String module, List<TestSuite> suites) {
        String originOf(TestSuite suite) {
            return module.isEmpty() || suite.origin().isEmpty()
                    ? module + suite.origin()
                    : module + '/' + suite.origin();
        }
    }

    private final List<File> files = new ArrayList<>();
    private final Map<TestId, List<TestRun>> earlierAttempts = new HashMap<>();

    public void add(String path, ReportFile.Stamp stamp, List<TestSuite> suites) {
        if (suites.stream().allMatch(suite -> suite.copiedFrom().isPresent())) {
            suites.forEach(this::addCopy);
            return;
        }
        if (ReportPaths.isEarlierAttempt(path)) {
            suites.stream()
                    .flatMap(suite -> suite.runs().stream())
                    .filter(run -> !run.failures().isEmpty())
                    .forEach(run -> earlierAttempts
                            .computeIfAbsent(run.test(), unused -> new ArrayList<>())
                            .add(run));
            return;
        }
        String project = ReportPaths.project(path);
        files.add(new File(
                stamp,
                ReportPaths.module(path),
                suites.stream().map(suite -> suite.inProject(project)).toList()));
    }

    /** Jenkins keeps the path of only one of the files that it joined, so that path tells nothing. */
    public void addCopy(TestSuite suite) {
        files.add(new File(suite.copiedFrom().orElseThrow(), "", List.of(suite)));
    }

    boolean hasRuns() {
        return files.stream()
                .flatMap(file -> file.suites.stream())
                .anyMatch(suite -> !suite.runs().isEmpty());
    }

    public Report toReport(boolean complete) {
        List<ReportFile> read = reportFiles(Map.of());
        List<TestRun> runs = join(read);
        if (runs.size() < read.stream().mapToInt(file -> file.runs().size()).sum()) {
            read = reportFiles(originsOfSharedIds());
            runs = join(read);
        }
        return new Report("", "", runs, complete, false, read);
    }

    /** The same test in two files is one run, and neither is a retry of the other. */
    public static List<TestRun> join(List<ReportFile> files) {
        return RunsByTest.joinSideBySide(
                files.stream().flatMap(file -> file.runs().stream()).toList());
    }

    private List<ReportFile> reportFiles(Map<TestId, NavigableSet<String>> origins) {
        List<ReportFile> read = new ArrayList<>();
        for (File file : files) {
            List<TestRun> runs = new ArrayList<>();
            Map<TestId, TestId> formerIds = new HashMap<>();
            Set<TestId> working = new HashSet<>();
            for (TestSuite suite : file.suites) {
                if (origins.isEmpty() && earlierAttempts.isEmpty()) {
                    runs.addAll(suite.runs());
                } else {
                    String origin = file.originOf(suite);
                    suite.runs().forEach(run -> runs.add(qualified(afterEarlierAttempts(run), origin, origins)));
                }
                formerIds.putAll(suite.formerIds());
                if (suite.provesItsSetUp()) {
                    working.add(suite.id());
                }
            }
            read.add(new ReportFile(file.stamp, runs, formerIds, working));
        }
        return read;
    }

    private TestRun afterEarlierAttempts(TestRun run) {
        List<TestRun> earlier = earlierAttempts.get(run.test());
        if (earlier == null) {
            return run;
        }
        List<TestRun> all = new ArrayList<>(earlier);
        all.add(run);
        return RunsByTest.inSequence(all);
    }

    private Map<TestId, NavigableSet<String>> originsOfSharedIds() {
        Map<TestId, NavigableSet<String>> origins = new HashMap<>();
        for (File file : files) {
            for (TestSuite suite : file.suites) {
                String origin = file.originOf(suite);
                for (TestRun run : origin.isEmpty() ? List.<TestRun>of() : suite.runs()) {
                    origins.computeIfAbsent(run.test(), unused -> new TreeSet<>())
                            .add(origin);
                }
            }
        }
        origins.values().removeIf(all -> all.size() == 1);
        return origins;
    }

    /** The first keeps the plain id, and so its history. The folder that all share may be that of the checkout. */
    private static TestRun qualified(TestRun run, String origin, Map<TestId, NavigableSet<String>> origins) {
        NavigableSet<String> all = origins.get(run.test());
        if (all == null || origin.isEmpty() || origin.equals(all.first())) {
            return run;
        }
        int shared = all.first().lastIndexOf('/') + 1;
        while (shared > 0 && !all.last().regionMatches(0, all.first(), 0, shared)) {
            shared = all.first().lastIndexOf('/', shared - 2) + 1;
        }
        return run.withTest(new TestId(run.test().value() + " (" + origin.substring(shared) + ")"));
    }
}
