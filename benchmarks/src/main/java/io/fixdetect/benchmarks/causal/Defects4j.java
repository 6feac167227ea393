package io.fixdetect.benchmarks.causal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.fixdetect.model.Attempt;
import io.fixdetect.model.Failure;
import io.fixdetect.model.TestRun;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Real failures, labelled by bug.
 *
 * @param versions the bugs of each program version that really held several at once
 */
record Defects4j(List<Labelled> failures, List<List<String>> versions) {
    record Labelled(String project, String bug, String test, Failure failure) {
        private static final Pattern FRAME = Pattern.compile("\\bat ([\\w.$<>/]+)\\(");

        TestRun run() {
            return TestRun.of(test, Attempt.failed(failure));
        }

        String topFrame() {
            Matcher frame = FRAME.matcher(failure.trace());
            return frame.find() ? frame.group(1) : "";
        }

        String testClass() {
            return test.substring(0, test.indexOf('#'));
        }
    }

    static Defects4j read(Path folder) throws IOException {
        try (InputStream failures = new GZIPInputStream(Files.newInputStream(folder.resolve("defects4j.jsonl.gz")))) {
            return new Defects4j(
                    parse(new String(failures.readAllBytes(), UTF_8), Defects4j::labelled),
                    parse(
                            Files.readString(folder.resolve("coexisting-bugs.jsonl")),
                            version -> version.get("labels")
                                    .valueStream()
                                    .map(JsonNode::asString)
                                    .toList()));
        }
    }

    private static <T> List<T> parse(String lines, Function<JsonNode, T> reader) {
        return lines.lines().map(JsonMapper.shared()::readTree).map(reader).toList();
    }

    private static Labelled labelled(JsonNode row) {
        Function<String, String> text = name -> row.get(name).asString("");
        return new Labelled(
                text.apply("project"),
                text.apply("label"),
                text.apply("test"),
                new Failure(text.apply("type"), text.apply("message"), text.apply("trace")));
    }

    static Map<String, List<Labelled>> by(Function<Labelled, String> key, List<Labelled> failures) {
        return failures.stream().collect(groupingBy(key, LinkedHashMap::new, toList()));
    }
}
