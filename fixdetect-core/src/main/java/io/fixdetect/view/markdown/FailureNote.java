package io.fixdetect.view.markdown;

import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Gate;
import io.fixdetect.model.TestId;
import io.fixdetect.source.TestFiles;
import io.fixdetect.view.text.GateSentences;
import io.fixdetect.view.text.StatusSummary;
import io.fixdetect.view.text.Words;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A failure as an annotation of a pull request, at the line of its test. Its texts are plain.
 *
 * @param path empty if it is not known
 */
public record FailureNote(boolean blocks, String title, String text, String path, int line) {
    /** GitHub shows no more of a job, and takes no more in one request. */
    private static final int MOST = 50;

    /** Those that fail the gate come first. The paths are those of the repository's files. */
    public static List<FailureNote> of(BuildReview review, Build build, Optional<Gate> gate, List<String> paths) {
        Set<Finding> blockers =
                new HashSet<>(gate.map(asked -> asked.blockers(review)).orElse(List.of()));
        TestFiles files = new TestFiles(paths);
        Map<TestId, Failure> failures = new HashMap<>();
        build.reports()
                .forEach(report -> report.runs()
                        .forEach(run -> run.failures().stream()
                                .findFirst()
                                .ifPresent(failure -> failures.put(run.test(), failure))));
        return StatusSummary.findings(review).stream()
                .sorted(Comparator.comparing(finding -> !blockers.contains(finding)))
                .limit(MOST)
                .map(finding -> {
                    Failure failure = failures.getOrDefault(finding.test(), Failure.UNKNOWN);
                    List<String> fitting = files.of(finding.test(), failure);
                    String path = fitting.size() == 1 ? fitting.get(0) : "";
                    return new FailureNote(
                            blockers.contains(finding),
                            Words.test(finding.test(), finding.variant()) + ": "
                                    + Words.verdict(finding.verdict(), review.main()),
                            finding.issue().map(id -> id + " ").orElse("") + finding.title() + ". "
                                    + GateSentences.explain(finding, review.main()),
                            path,
                            lineOf(path, failure));
                })
                .toList();
    }

    private static int lineOf(String path, Failure failure) {
        String name = Pattern.quote(path.substring(path.lastIndexOf('/') + 1));
        Matcher line = Pattern.compile("\\b" + name + "(?::(?:line )?|\", line )([1-9]\\d{0,6})")
                .matcher(failure.trace());
        return !path.isEmpty() && line.find() ? Integer.parseInt(line.group(1)) : 1;
    }
}
