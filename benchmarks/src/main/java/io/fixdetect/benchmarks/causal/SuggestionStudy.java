package io.fixdetect.benchmarks.causal;

import static java.util.Objects.requireNonNull;

import io.fixdetect.FixDetector;
import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.benchmarks.causal.Defects4j.Labelled;
import io.fixdetect.model.Build;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Report;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Scores "probably related" on one red build of each program version that held several bugs. */
record SuggestionStudy(Defects4j data, Targets targets, PrintStream out) {
    void run() {
        Map<String, List<Labelled>> byBug = Defects4j.by(Labelled::bug, data.failures());
        List<List<Labelled>> versions = data.versions().stream()
                .map(bugs -> bugs.stream()
                        .flatMap(bug -> requireNonNull(byBug.get(bug)).stream())
                        .toList())
                .filter(failures -> Defects4j.by(Labelled::bug, failures).size() < failures.size())
                .toList();
        Table table = new Table(
                "One build of " + versions.size() + " versions with several bugs",
                "grouping",
                "pair precision",
                "pair recall",
                "pair F1");
        PairScore ours = row(table, "issues and suggestions", versions, SuggestionStudy::suggest);
        row(table, "test class", versions, failures -> Labelled::testClass);
        row(table, "top frame", versions, failures -> Labelled::topFrame);
        out.println(table);
        targets.atLeast("one build: pair precision", 0.70, ours.precision());
        targets.atLeast("one build: pair F1", 0.55, ours.f1());
    }

    private static PairScore row(
            Table table,
            String name,
            List<List<Labelled>> versions,
            Function<List<Labelled>, Function<Labelled, Object>> grouping) {
        PairScore mean = PairScore.mean(versions.stream()
                .map(failures -> PairScore.of(failures, grouping.apply(failures)))
                .toList());
        table.row(name, Table.decimal(mean.precision()), Table.decimal(mean.recall()), Table.decimal(mean.f1()));
        return mean;
    }

    /** A test that two bugs fail is in the build twice, in two variants. */
    private static Function<Labelled, Object> suggest(List<Labelled> failures) {
        Build.Builder build = Build.builder("1", 1);
        Map<List<String>, Labelled> bySite = new HashMap<>();
        for (List<Labelled> sameTest : Defects4j.by(Labelled::test, failures).values()) {
            for (int variant = 0; variant < sameTest.size(); variant++) {
                Labelled failure = sameTest.get(variant);
                build.report(Report.of(List.of(failure.run())).withVariant("v" + variant));
                bySite.put(List.of(failure.test(), "v" + variant), failure);
            }
        }
        FixDetector detector = FixDetector.inMemory();
        List<Finding> findings = detector.record(build.build()).findings();
        Map<String, String> groupOfIssue = new HashMap<>();
        for (Issue issue : detector.issues()) {
            groupOfIssue.put(
                    issue.id(),
                    issue.causes()
                            .grouping()
                            .related()
                            .map(related -> related.issues().get(0))
                            .orElse(issue.id()));
        }
        Map<Labelled, Object> groups = new HashMap<>();
        findings.forEach(finding -> groups.put(
                requireNonNull(bySite.get(List.of(finding.test().value(), finding.variant()))),
                requireNonNull(groupOfIssue.get(finding.issue().orElseThrow()))));
        return failure -> requireNonNull(groups.get(failure));
    }
}
