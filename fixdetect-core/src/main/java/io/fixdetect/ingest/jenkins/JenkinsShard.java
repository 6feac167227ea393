package io.fixdetect.ingest.jenkins;

import io.fixdetect.ingest.format.JenkinsSuite;
import io.fixdetect.ingest.format.TestSuite;
import io.fixdetect.ingest.reports.ReportJoiner;
import io.fixdetect.model.ReportFile;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The results of one variant and shard of a Jenkins build. Each counts once, in the fullest form that there is. */
final class JenkinsShard {
    private final ReportJoiner keptByJenkins = new ReportJoiner();
    private final List<ReportFile> published = new ArrayList<>();
    private final List<ReportFile> named = new ArrayList<>();

    void add(TestSuite suite) {
        keptByJenkins.addCopy(suite);
    }

    /**
     * Adds the files of a {@code junit} step in place of Jenkins' copies. Jenkins names a test without a class in its own
     * way, and imported builds know it by that name.
     */
    void addPublished(List<ReportFile> files, List<JenkinsSuite> copies) {
        Set<TestId> own = runsOf(files).stream().map(TestRun::test).collect(Collectors.toSet());
        Map<String, List<TestId>> others = copies.stream()
                .flatMap(suite -> suite.tests().runs().stream())
                .map(TestRun::test)
                .filter(test -> !own.contains(test))
                .distinct()
                .collect(Collectors.groupingBy(JenkinsShard::nameOf));
        for (ReportFile file : files) {
            Map<TestId, TestId> formerIds = new HashMap<>(file.formerIds());
            for (TestRun run : file.runs()) {
                List<TestId> former = others.getOrDefault(nameOf(run.test()), List.of());
                if (former.size() == 1) {
                    formerIds.putIfAbsent(run.test(), former.get(0));
                }
            }
            published.add(new ReportFile(
                    file.stamp(),
                    file.runs().stream().map(JenkinsSuite::withoutTypes).toList(),
                    formerIds,
                    file.workingSuites()));
        }
    }

    private static String nameOf(TestId test) {
        return test.name().isEmpty() ? test.value() : test.name();
    }

    /** Adds the files that {@code testResults} names. */
    void addNamed(List<ReportFile> files) {
        named.addAll(files);
    }

    /** The results that are already among the named ones are left out, unless only they show a failure. */
    List<ReportFile> files(List<JenkinsShard> beside) {
        List<ReportFile> files = new ArrayList<>(keptByJenkins.toReport(true).files());
        files.addAll(published);
        Map<TestId, Boolean> failed = new HashMap<>();
        beside.forEach(shard -> runsOf(shard.named)
                .forEach(run -> failed.merge(run.test(), run.result() == Result.FAILED, Boolean::logicalOr)));
        if (!failed.isEmpty()) {
            files.replaceAll(file -> new ReportFile(
                    file.stamp(),
                    file.runs().stream()
                            .filter(run -> !failed.containsKey(run.test())
                                    || (run.result() == Result.FAILED && !failed.getOrDefault(run.test(), false)))
                            .toList(),
                    file.formerIds(),
                    file.workingSuites()));
        }
        files.addAll(named);
        return files;
    }

    private static List<TestRun> runsOf(List<ReportFile> files) {
        return files.stream().flatMap(file -> file.runs().stream()).toList();
    }
}
