package io.fixdetect.ingest.reports;

import io.fixdetect.ingest.format.ReportFormat;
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
    private record File(ReportFile.Stamp stamp, String module, int rank, boolean namesClasses, List<TestSuite> suites) {
        File withSuites(List<TestSuite> others) {
            return new File(stamp, module, rank, namesClasses, others);
        }

        String originOf(TestSuite suite) {
            return module.isEmpty() || suite.origin().isEmpty()
                    ? module + suite.origin()
                    : module + '/' + suite.origin();
        }
    }

    private final List<File> files = new ArrayList<>();
    private final Map<String, List<File>> retryFolders = new HashMap<>();
    private final Map<TestId, List<TestRun>> earlierAttempts = new HashMap<>();

    public void add(String path, ReportFormat format, ReportFile.Stamp stamp, List<TestSuite> suites) {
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
        File file = new File(
                stamp,
                ReportPaths.module(path),
                ReportFormats.rank(format),
                format.namesClasses(),
                suites.stream().map(suite -> suite.inProject(project)).toList());
        files.add(file);
        ReportPaths.retryFolder(path)
                .ifPresent(folder -> retryFolders
                        .computeIfAbsent(folder, unused -> new ArrayList<>())
                        .add(file));
    }

    /** Jenkins keeps the path of only one of the files that it joined, so that path tells nothing. */
    public void addCopy(TestSuite suite) {
        files.add(new File(suite.copiedFrom().orElseThrow(), "", 0, true, List.of(suite)));
    }

    boolean hasRuns() {
        return !runsOf(files).isEmpty();
    }

    public Report toReport(boolean complete) {
        List<File> counted = eachRunOnce(withoutNameless(withRetries()));
        List<ReportFile> read = reportFiles(counted, Map.of());
        List<TestRun> runs = join(read);
        if (runs.size() < read.stream().mapToInt(file -> file.runs().size()).sum()) {
            read = reportFiles(counted, originsOfSharedIds(counted));
            runs = join(read);
        }
        return new Report("", "", runs, complete, false, read);
    }

    /** Gives each test of a retry folder one run, in the first file that has it. */
    private List<File> withRetries() {
        if (retryFolders.isEmpty()) {
            return files;
        }
        int rank = retryFolders.values().iterator().next().get(0).rank;
        RetryFolders retries = new RetryFolders(
                retryFolders.values().stream().map(ReportJoiner::runsOf).toList(),
                runsOf(files.stream().filter(file -> file.rank == rank).toList()));
        return files.stream()
                .map(file -> file.rank == rank
                        ? file.withSuites(
                                file.suites.stream().map(retries::join).toList())
                        : file)
                .toList();
    }

    private static List<File> withoutNameless(List<File> all) {
        int testNg = ReportFormats.rank(ReportFormats.TESTNG);
        List<TestRun> named =
                runsOf(all.stream().filter(file -> file.rank == testNg).toList());
        if (named.isEmpty()) {
            return all;
        }
        NamelessCases nameless = new NamelessCases(named);
        return all.stream()
                .map(file -> file.rank < testNg
                        ? file.withSuites(
                                file.suites.stream().map(nameless::leaveOutOf).toList())
                        : file)
                .toList();
    }

    private static List<TestRun> runsOf(List<File> some) {
        return some.stream()
                .flatMap(file -> file.suites.stream())
                .flatMap(suite -> suite.runs().stream())
                .toList();
    }

    /** Takes from each file what a format of a lower rank has told already. */
    private static List<File> eachRunOnce(List<File> all) {
        List<Integer> ranks = all.stream().map(File::rank).distinct().sorted().toList();
        List<File> counted = new ArrayList<>(all);
        SecondFormats known = new SecondFormats();
        for (int i = 1; i < ranks.size(); i++) {
            int earlier = ranks.get(i - 1);
            int rank = ranks.get(i);
            counted.stream().filter(file -> file.rank == earlier).forEach(file -> known.add(file.suites));
            counted.replaceAll(file ->
                    file.rank == rank ? file.withSuites(known.withoutKnown(file.suites, file.namesClasses)) : file);
        }
        return counted;
    }

    /** The same test in two files is one run, and neither is a retry of the other. */
    public static List<TestRun> join(List<ReportFile> files) {
        return RunsByTest.joinSideBySide(
                files.stream().flatMap(file -> file.runs().stream()).toList());
    }

    private List<ReportFile> reportFiles(List<File> counted, Map<TestId, NavigableSet<String>> origins) {
        List<ReportFile> read = new ArrayList<>();
        for (File file : counted) {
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

    private static Map<TestId, NavigableSet<String>> originsOfSharedIds(List<File> counted) {
        Map<TestId, NavigableSet<String>> origins = new HashMap<>();
        for (File file : counted) {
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
