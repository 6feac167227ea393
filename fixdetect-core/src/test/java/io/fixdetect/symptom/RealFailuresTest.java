package io.fixdetect.symptom;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.SharedData;
import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

class RealFailuresTest {
    private record Sample(TestId test, Failure failure) {
        Symptom symptom() {
            return Symptoms.of(test, failure);
        }

        Symptom symptomAfter(UnaryOperator<String> edit) {
            return Symptoms.of(
                    test, new Failure(failure.type(), edit.apply(failure.message()), edit.apply(failure.trace())));
        }
    }

    @Test
    void movingLinesKeepsEveryKey() throws IOException {
        assertThat(read("defects4j"))
                .isNotEmpty()
                .allSatisfy(sample -> assertThat(sample.symptomAfter(text -> text.replace(".java:", ".java:1"))
                                .key())
                        .isEqualTo(sample.symptom().key()));
    }

    @Test
    void bareAssertionsOfDifferentMethodsNeverShareAKey() throws IOException {
        // Subclasses that inherit a method do share one.
        Map<String, Set<String>> testsByKey = read("defects4j").stream()
                .filter(sample -> sample.failure().type().endsWith("AssertionFailedError")
                        && sample.failure().message().isEmpty())
                .collect(Collectors.groupingBy(
                        sample -> sample.symptom().key(),
                        Collectors.mapping(sample -> sample.test().name(), Collectors.toSet())));

        assertThat(testsByKey.values())
                .isNotEmpty()
                .allSatisfy(tests -> assertThat(tests).hasSize(1));
    }

    @Test
    void otherDigitsInAFlakyMessageKeepItsKey() throws IOException {
        assertThat(read("flaky-messages"))
                .isNotEmpty()
                .allSatisfy(sample -> assertThat(sample.symptomAfter(
                                        text -> text.replace('1', '7').replace('3', '9'))
                                .key())
                        .isEqualTo(sample.symptom().key()));
    }

    private static List<Sample> read(String name) throws IOException {
        List<Sample> samples = new ArrayList<>();
        try (InputStream in = new GZIPInputStream(
                        Files.newInputStream(SharedData.require("failure-groups/" + name + ".jsonl.gz")));
                JsonParser json = new JsonFactory().createParser(ObjectReadContext.empty(), in)) {
            while (json.nextToken() == JsonToken.START_OBJECT) {
                Map<String, String> row = new HashMap<>();
                for (String field = json.nextName(); field != null; field = json.nextName()) {
                    row.put(field, json.nextToken() == JsonToken.VALUE_STRING ? json.getString() : "");
                    json.skipChildren();
                }
                samples.add(new Sample(
                        new TestId(row.get("test")),
                        new Failure(row.get("type"), row.get("message"), row.get("trace"))));
            }
        }
        return samples;
    }
}
