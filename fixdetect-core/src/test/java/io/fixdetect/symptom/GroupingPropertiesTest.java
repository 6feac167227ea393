package io.fixdetect.symptom;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import io.fixdetect.symptom.secrets.Secrets;
import java.util.List;
import java.util.UUID;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class GroupingPropertiesTest {
    private static final TestId TEST = new TestId("shop.PoolTest#drains");

    /** Pieces that the readers and masks react to. */
    static final List<String> PIECES = List.of(
            "\n",
            " ",
            "\t",
            ":",
            ": ",
            "=",
            "\"",
            "'",
            "\\",
            "/",
            "(",
            ")",
            "[",
            "<",
            ">",
            "$",
            ".",
            "-",
            "@",
            ",",
            "a",
            "B",
            "1",
            "at ",
            "\nat a.B.c(B.java:1)\n",
            "(B.java:1)",
            "\nCaused by: ",
            "\n\tSuppressed: ",
            "\n... 2 more\n",
            "Error: ",
            "\n  File \"a.py\", line 1, in f\n",
            "\na.py:1: in f\n",
            "\nE  ",
            "\npanic: ",
            "\na.go:1",
            "Error Trace: ",
            ":1:2",
            "\nat A.B()\n",
            "---> ",
            "expected ",
            "expect(",
            " to ",
            "\nassert ",
            "\n> 1 | ",
            "\n>  f(",
            "\nFailure/Error:",
            "waiting for ",
            "did not reach a ",
            "\n  f(\n>  f(",
            "Unable to find a ",
            "\n\"t\" prio=5\n",
            "\nThread ",
            "\norg.opentest4j.MultipleFailuresError: \n",
            "aB",
            "a.",
            "password",
            "token: ",
            "--secret ",
            "Authorization: ",
            "Bearer ",
            "://a:",
            "***",
            "1meyJ",
            "\033[31m",
            "-----BEGIN " + "PRIVATE KEY-----");

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of(PIECES).list().ofMaxSize(30).map(pieces -> String.join("", pieces));
    }

    @Property(seed = "1", tries = 3000)
    void maskingTwiceChangesNothing(@ForAll("texts") String text) {
        String masked = Secrets.mask(text);

        assertThat(Secrets.mask(masked)).isEqualTo(masked);
    }

    @Property(seed = "2", tries = 3000)
    void anyFailureHasTheSymptomOfItsMaskedForm(
            @ForAll("texts") String name, @ForAll("texts") String message, @ForAll("texts") String trace) {
        TestId test = new TestId(name + "x");
        Failure failure = new Failure("", message, trace);
        Symptom symptom = Symptoms.of(test, failure);

        assertThat(symptom).isEqualTo(Symptoms.of(test, Secrets.mask(failure)));
        assertThat(symptom.key()).matches("[0-9a-f]{32}");
        assertThat(symptom.title()).isNotBlank().hasLineCount(1).hasSizeLessThanOrEqualTo(120);
    }

    @Property(seed = "3")
    void numbersNeverChangeTheKey(@ForAll @IntRange(max = 65_535) int number, @ForAll long id) {
        assertThat(keyWith(number, id)).isEqualTo(keyWith(80, 1));
    }

    private static String keyWith(int number, long id) {
        String trace = "java.io.IOException: job %s lost db:%d\n\tat shop.Pool.lambda$run$%d(Pool.java:%d)"
                .formatted(new UUID(id, id), number, number, number);
        return Symptoms.of(TEST, new Failure("", "", trace)).key();
    }
}
