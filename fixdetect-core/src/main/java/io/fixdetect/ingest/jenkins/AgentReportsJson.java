package io.fixdetect.ingest.jenkins;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.files.JsonCursor;
import io.fixdetect.ingest.files.TextFiles;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Outcome;
import io.fixdetect.model.ReportFile;
import io.fixdetect.model.ReportFile.Stamp;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Reader;
import java.time.DateTimeException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/**
 * Keeps {@link AgentReports} as a gzipped JSON array of rows. A row is an array of texts, of which the first is its kind.
 * The rows of a file follow that file's row.
 */
final class AgentReportsJson {
    private static final int ATTEMPT_CELLS = 4;
    private static final int FIRST_ATTEMPT = 4;

    private AgentReportsJson() {}

    static byte[] write(AgentReports reports) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json =
                new JsonFactory().createGenerator(ObjectWriteContext.empty(), new GZIPOutputStream(bytes))) {
            json.writeStartArray();
            row(json, Stream.of("step", reports.step(), reports.complete()));
            reports.stages().forEach(stage -> row(json, Stream.of("stage", stage)));
            reports.paths().forEach(path -> row(json, Stream.of("path", path)));
            reports.files().forEach(file -> write(json, file));
            json.writeEndArray();
        }
        return bytes.toByteArray();
    }

    private static void write(JsonGenerator json, ReportFile file) {
        Stamp stamp = file.stamp();
        row(
                json,
                Stream.of(
                        "file",
                        stamp.name(),
                        stamp.content(),
                        stamp.uniqueness(),
                        stamp.copy(),
                        stamp.keptWhenUpToDate()));
        file.formerIds().forEach((test, former) -> row(json, Stream.of("formerId", test, former)));
        file.workingSuites().forEach(suite -> row(json, Stream.of("workingSuite", suite)));
        for (TestRun run : file.runs()) {
            row(
                    json,
                    Stream.concat(
                            Stream.of(
                                    "run",
                                    run.test(),
                                    run.project(),
                                    run.duration().map(Duration::toString).orElse("")),
                            run.attempts().stream()
                                    .flatMap(attempt -> Stream.of(
                                            attempt.outcome(),
                                            attempt.failure().type(),
                                            attempt.failure().message(),
                                            attempt.failure().trace()))));
        }
    }

    private static void row(JsonGenerator json, Stream<?> cells) {
        json.writeStartArray();
        cells.forEach(cell -> json.writeString(cell.toString()));
        json.writeEndArray();
    }

    static AgentReports read(InputFile file) throws InputException {
        Rows rows = new Rows();
        try (Reader text = TextFiles.open(file)) {
            return JsonCursor.read(file.source(), text, json -> {
                json.elements(() -> {
                    List<String> row = new ArrayList<>();
                    json.elements(() -> row.add(json.text()));
                    try {
                        rows.add(row);
                    } catch (IllegalArgumentException | IndexOutOfBoundsException | DateTimeException e) {
                        throw json.error("has a damaged row: " + e.getMessage());
                    }
                });
                return rows.toReports();
            });
        } catch (IOException e) {
            throw InputException.of(file.source(), 0, e);
        }
    }

    private record File(Stamp stamp, List<TestRun> runs, Map<TestId, TestId> formerIds, Set<TestId> workingSuites) {}

    private static final class Rows {
        private final List<String> stages = new ArrayList<>();
        private final List<String> paths = new ArrayList<>();
        private final List<File> files = new ArrayList<>();
        private String step = "";
        private boolean complete;

        void add(List<String> row) {
            String first = row.get(1);
            switch (row.get(0)) {
                case "step" -> {
                    step = first;
                    complete = Boolean.parseBoolean(row.get(2));
                }
                case "stage" -> stages.add(first);
                case "path" -> paths.add(first);
                case "file" -> files.add(new File(stamp(row), new ArrayList<>(), new HashMap<>(), new HashSet<>()));
                case "formerId" -> file().formerIds.put(new TestId(first), new TestId(row.get(2)));
                case "workingSuite" -> file().workingSuites.add(new TestId(first));
                case "run" -> file().runs.add(run(row));
                default -> throw new IllegalArgumentException("its kind is not known");
            }
        }

        private File file() {
            return files.get(files.size() - 1);
        }

        AgentReports toReports() {
            return new AgentReports(
                    step,
                    stages,
                    paths,
                    complete,
                    files.stream()
                            .map(file -> new ReportFile(file.stamp, file.runs, file.formerIds, file.workingSuites))
                            .toList());
        }
    }

    private static Stamp stamp(List<String> row) {
        return new Stamp(
                Long.parseLong(row.get(1)),
                Long.parseLong(row.get(2)),
                ReportFile.Uniqueness.valueOf(row.get(3)),
                Long.parseLong(row.get(4)),
                Boolean.parseBoolean(row.get(5)));
    }

    private static TestRun run(List<String> row) {
        List<Attempt> attempts = new ArrayList<>();
        for (int i = FIRST_ATTEMPT; i < row.size(); i += ATTEMPT_CELLS) {
            attempts.add(new Attempt(
                    Outcome.valueOf(row.get(i)), new Failure(row.get(i + 1), row.get(i + 2), row.get(i + 3))));
        }
        Optional<Duration> duration =
                Optional.of(row.get(3)).filter(text -> !text.isEmpty()).map(Duration::parse);
        return new TestRun(new TestId(row.get(1)), attempts, duration, row.get(2), false);
    }
}
