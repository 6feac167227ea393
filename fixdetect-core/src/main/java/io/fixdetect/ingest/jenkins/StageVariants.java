package io.fixdetect.ingest.jenkins;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.files.DiskFile;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.files.TextFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;

/**
 * How the names of a Pipeline's stages tell its variants.
 *
 * @param joinsCells whether the cells of a Declarative matrix count as one, as they did in release 0.1.0
 */
public record StageVariants(Optional<Pattern> pattern, boolean joinsCells) {
    /** In the job's notes. */
    public static final String CELLS = "matrix-cells.txt";

    private static final String JOINED = "joined";
    private static final String PATTERN = "variant-stages.txt";
    private static final String CELL = "Matrix - ";
    private static final Pattern AXIS = Pattern.compile("(\\w+) = '(.*?)'(?=, \\w+ = '|$)");

    /** Takes the stages innermost first. The pattern's match, or its first group, wins over a cell. */
    public String of(List<String> stages) {
        for (String stage : pattern.isPresent() ? stages : List.<String>of()) {
            Matcher match = pattern.orElseThrow().matcher(stage);
            if (match.find()) {
                return match.groupCount() > 0 && match.group(1) != null ? match.group(1) : match.group();
            }
        }
        return joinsCells ? "" : cellIn(stages);
    }

    /** {@code Matrix - os = 'linux', jdk = '17'} is {@code jdk=17,os=linux}, as in a matrix job. */
    private static String cellIn(List<String> stages) {
        return stages.stream()
                .filter(stage -> stage.startsWith(CELL))
                .limit(1)
                .flatMap(stage -> AXIS.matcher(stage).results())
                .sorted(Comparator.comparing(axis -> axis.group(1)))
                .map(axis -> axis.group(1) + '=' + axis.group(2))
                .collect(Collectors.joining(","));
    }

    public void writeTo(Path jobFolder) throws IOException {
        JenkinsPluginFiles.set(jobFolder, PATTERN, pattern.map(Pattern::pattern).orElse(""));
        JenkinsPluginFiles.set(jobFolder, CELLS, joinsCells ? JOINED : "apart");
    }

    public static StageVariants in(Path jobFolder) throws InputException {
        return in(DiskFile.of(jobFolder));
    }

    static StageVariants in(InputFile jobFolder) throws InputException {
        Optional<InputFile> cells = JenkinsPluginFiles.find(jobFolder, CELLS);
        Optional<InputFile> regex = JenkinsPluginFiles.find(jobFolder, PATTERN);
        try {
            return new StageVariants(
                    regex.isEmpty() ? Optional.empty() : Optional.of(Pattern.compile(TextFile.read(regex.get()))),
                    cells.isPresent() && TextFile.read(cells.get()).equals(JOINED));
        } catch (PatternSyntaxException e) {
            throw regex.orElseThrow().error("is no regular expression: " + e.getDescription());
        }
    }
}
