package io.fixdetect.cli.polluters;

import static java.util.Objects.requireNonNull;

import io.fixdetect.cli.common.AtomicFile;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.cli.report.HtmlReport;
import io.fixdetect.cli.report.PollutersView;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.results.PolluterBaseline;
import io.fixdetect.model.StateChanges;
import io.fixdetect.model.TestId;
import io.fixdetect.polluters.rank.Evidence;
import io.fixdetect.polluters.rank.RootFinding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What is done with the agent's findings. */
final class PolluterOutput {
    @Option(
            names = "--baseline",
            paramLabel = "CSV",
            description =
                    "This file lists the accepted polluters. The command exits with 1 if there is any other, or if not all tests were judged.")
    private @Nullable Path baselineFile;

    @Option(names = "--accept", description = "Writes today's polluters to the baseline instead.")
    private boolean accepts;

    @Option(
            names = "--all",
            description = "Also shows the findings that are folded as harmless, and counts them for the baseline.")
    private boolean all;

    @Option(names = "--html", paramLabel = "DIR", description = "Also writes polluters.html into this folder.")
    private @Nullable Path html;

    /** Read before any test runs, and even before it is replaced, so that no other file ever is. */
    Optional<PolluterBaseline> baseline(Console console) throws InputException {
        if (accepts && baselineFile == null) {
            throw new UsageException("--accept needs --baseline");
        }
        if (baselineFile == null || (accepts && Files.notExists(baselineFile))) {
            return Optional.empty();
        }
        if (Files.notExists(baselineFile)) {
            throw new InputException(baselineFile.toString(), "no such file; --accept creates it");
        }
        return Optional.of(PolluterBaseline.read(baselineFile, console::warn));
    }

    int show(StateChanges found, Optional<PolluterBaseline> baseline, Console console) throws IOException {
        List<RootFinding> findings = RankedChanges.of(found);
        PollutersView view = new PollutersView(found, findings, all, baseline.filter(unused -> !accepts));
        if (accepts) {
            if (!found.stopped().isEmpty()) {
                throw new UsageException("the baseline was not written: "
                        + found.stopped().iterator().next());
            }
            AtomicFile.write(requireNonNull(baselineFile), out -> PolluterBaseline.write(toAccept(findings), out));
            console.inform("wrote " + baselineFile);
        }
        if (html != null) {
            console.inform("wrote " + HtmlReport.write(view, html));
        }
        console.print(view::text, view::json);
        return ExitStatus.of(view.gate());
    }

    /** What is folded only because of other tests would be new in a run that leaves those out, so it is accepted too. */
    private SortedMap<TestId, SortedSet<String>> toAccept(List<RootFinding> findings) {
        SortedMap<TestId, SortedSet<String>> roots = new TreeMap<>();
        for (RootFinding finding : findings) {
            Evidence evidence = finding.evidence();
            if (all || !evidence.isFolded() || evidence.dependsOnOtherTests()) {
                finding.tests()
                        .forEach(test -> roots.computeIfAbsent(new TestId(test), unused -> new TreeSet<>())
                                .addAll(finding.roots()));
            }
        }
        return roots;
    }
}
