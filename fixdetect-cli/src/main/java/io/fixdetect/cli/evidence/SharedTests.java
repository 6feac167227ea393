package io.fixdetect.cli.evidence;

import io.fixdetect.experiment.Comparison.Side;
import io.fixdetect.ingest.BuildSource;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Notices a treatment that cannot be compared at all, which would otherwise look like one that causes nothing. */
final class SharedTests {
    private final List<Side<Set<TestId>>> ran = new ArrayList<>();

    /** Takes the control first. The tests are noted as the returned side is read. */
    Side<BuildSource> watch(Side<BuildSource> side) {
        Set<TestId> tests = new HashSet<>();
        ran.add(new Side<>(side.name(), tests));
        return new Side<>(
                side.name(),
                builds -> side.data()
                        .read(builds.andThen(build -> build.reports().stream()
                                .flatMap(report -> report.runs().stream())
                                .filter(run -> run.result() != Result.SKIPPED)
                                .map(TestRun::test)
                                .forEach(tests::add))));
    }

    /** A phrase for each such treatment. */
    List<String> gaps() {
        return ran.stream()
                .skip(1)
                .filter(side -> Collections.disjoint(side.data(), ran.get(0).data()))
                .map(side -> "no test ran both in " + side.name() + " and in "
                        + ran.get(0).name())
                .toList();
    }
}
