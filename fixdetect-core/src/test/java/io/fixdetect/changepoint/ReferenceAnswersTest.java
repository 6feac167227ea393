package io.fixdetect.changepoint;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.SharedData;
import io.fixdetect.ingest.SeriesCsv;
import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The answers of R's changepoint and ecp, of ruptures and of Twitter's BreakoutDetection. */
class ReferenceAnswersTest {
    private static Series read(String file) throws IOException {
        return SeriesCsv.read(SharedData.require("changepoint/" + file), null, null, warning -> {})
                .series();
    }

    /** The lists of whole numbers in one series' answers, and its penalty as a list of one. */
    private static int[] answer(String series, String key) throws IOException {
        String all = Files.readString(SharedData.require("changepoint/golden/answers.json"));
        Matcher found = Pattern.compile('"' + key + "\":\\s*(\\[[^]]*]|\\d+)").matcher(all);
        assertThat(found.find(all.indexOf('"' + series + '"'))).isTrue();
        return Pattern.compile("\\d+")
                .matcher(found.group(1))
                .results()
                .mapToInt(n -> Integer.parseInt(n.group()))
                .toArray();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "none_100",
                "single_101",
                "steps_102",
                "short_103",
                "weak_104",
                "variance_105",
                "heavy_tail_106",
                "bernoulli_107"
            })
    void agreeOnTheGoldenSeries(String name) throws IOException {
        Series series = read("golden/" + name + ".csv");
        for (int minSize : new int[] {1, 2, 10}) {
            Objective objective = Objective.of(Cost.mean())
                    .withPenalty(answer(name, "penalty")[0])
                    .withMinSize(minSize);
            assertThat(Segmenter.pelt(objective).segment(series).indexes())
                    .isEqualTo(answer(name, "exact_min" + minSize));
            assertThat(Segmenter.fpop(objective).segment(series).indexes())
                    .isEqualTo(answer(name, "exact_min" + minSize));
        }
        int[] inOrder = answer(name, "ecp_k2_order_found");
        assertThat(new EDivisive().withChanges(1).segment(series).indexes()).containsExactly(inOrder[0]);
        assertThat(new EDivisive().withChanges(2).segment(series).indexes()).containsExactlyInAnyOrder(inOrder);
        assertThat(new EDivisive().segment(series).indexes()).isEqualTo(answer(name, "ecp_sig"));
    }

    @Test
    void mediansFindScribesBreakouts() throws IOException {
        assertThat(new EDivisiveMedians().segment(read("scribe/scribe.csv")).indexes())
                .containsExactly(47, 87);
    }
}
