package io.fixdetect.view.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.fixdetect.model.ChangePoint;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.model.Tally;
import io.fixdetect.view.SampleIssue;
import io.fixdetect.view.summary.Stretch;
import io.fixdetect.view.text.IssueSentences;
import io.fixdetect.view.text.Sentences;
import java.io.StringReader;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class ChartsTest {
    private static final Issue HARD_BREAK = new SampleIssue(".".repeat(9) + "FFFF" + ".".repeat(67))
            .becomes(State.CONFIRMING, 14)
            .fixedIn(14, 15)
            .issue();

    @Test
    void showsEachBuildOfAHardBreak() throws Exception {
        Element chart = parse(IssueChart.of(HARD_BREAK, 1000));

        assertThat(marks(chart, "fd-failed")).hasSize(4);
        assertThat(marks(chart, "fd-passed")).hasSize(67);
        assertThat(marks(chart, "fd-observed")).hasSize(1);
        assertThat(texts(chart, "text"))
                .contains("Failure rate", "100%", "Build of the main branch", "#10", "#80")
                .contains("Rate: 100%, then 0%", "Fix in #14 to #15", "Open", "Confirming", "Confirmed fixed")
                .doesNotContain("Not run");
        assertThat(texts(chart, "desc")).containsExactly("Fixed. " + Sentences.why(HARD_BREAK));
    }

    @Test
    void scalesToARareFlakeAndLosesNoFailure() throws Exception {
        Issue flake = new SampleIssue(("F" + ".".repeat(99)).repeat(38)).issue();
        Element chart = parse(IssueChart.of(flake, 1000));

        assertThat(marks(chart, "fd-failed")).hasSize(38);
        assertThat(texts(chart, "text")).contains("Rate: 1%", "2%").doesNotContain("100%");
    }

    @Test
    void tellsBuildsWithoutARunFromCleanOnes() throws Exception {
        Issue issue = new SampleIssue("F.F---..F.-----").issue();
        Element chart = parse(IssueChart.of(issue, 1000));

        assertThat(marks(chart, "fd-passed")).hasSize(4);
        assertThat(marks(chart, "fd-not-run")).hasSize(2);
        assertThat(marks(parse(Sparkline.of(issue)), "fd-not-run")).hasSize(2);
        assertThat(Stretch.ofRates(issue))
                .map(IssueSentences::runs)
                .containsExactly("3 of 7 runs (43%) from #1 to #10");
    }

    @Test
    void fitsTheEarlierRateOnlyBackToThePreviousStep() {
        Issue issue = new SampleIssue("F.....FF--FF.F..")
                .changes(new ChangePoint(
                        ChangePoint.Kind.IMPROVEMENT, "13", "13", "14", new Tally(4, 4), new Tally(1, 4), 0.96))
                .issue();

        assertThat(Stretch.ofRates(issue))
                .map(IssueSentences::runs)
                .containsExactly("4 of 4 runs (100%) from #7 to #12", "1 of 4 runs (25%) from #13 to #16");
    }

    @Test
    void reachesBackToARegressionThatMayPrecedeTheFirstFailure() throws Exception {
        Issue issue = new SampleIssue(".".repeat(80) + "F...".repeat(5))
                .changes(new ChangePoint(
                        ChangePoint.Kind.REGRESSION, "60", "81", "81", new Tally(0, 80), new Tally(5, 20), 0.96))
                .issue();

        assertThat(texts(parse(IssueChart.of(issue, 1000)), "text"))
                .contains("#60", "Regression in #60 to #81", "Rate: 25%");
    }

    @Test
    void staysSmallForTwentyThousandRestlessBuilds() {
        SampleIssue restless = new SampleIssue(("F.-".repeat(10) + "-".repeat(170)).repeat(100));
        for (int build = 2; build < 20_000; build += 3) {
            restless.becomes(build % 2 == 0 ? State.CONFIRMING : State.OPEN, build);
        }

        assertThat(IssueChart.of(restless.issue(), 1000)).hasSizeLessThan(30_000);
        assertThat(Sparkline.of(restless.issue())).hasSizeLessThan(1_500);
    }

    @ParameterizedTest
    @ValueSource(strings = {"F", ".F", "F-", "FFFF", "......................................F"})
    void drawsTheShortestHistoriesWithinTheFrame(String history) throws Exception {
        Issue issue = new SampleIssue(history).issue();
        for (String svg : List.of(IssueChart.of(issue, 300), Sparkline.of(issue))) {
            Element image = parse(svg);
            assertThat(svg).doesNotContain("NaN", "Infinity");
            assertThat(marks(image, "fd-failed"))
                    .isNotEmpty()
                    .allSatisfy(left -> assertThat(left).isBetween(0.0, Double.valueOf(image.getAttribute("width"))));
        }
    }

    @Test
    void keepsUsersTextAsTextAndNeedsNoStyleOrScript() throws Exception {
        String hostile = "</title><script>a&b</script>]]>\"";
        Issue issue = new SampleIssue("FF....", "<a>&\0")
                .named(hostile + (char) 0xffff + (char) 0x202e)
                .fixedIn(3, 4)
                .issue();
        for (String svg : List.of(IssueChart.of(issue, 1000), Sparkline.of(issue))) {
            Element image = parse(svg);
            assertThat(image.getAttribute("role")).isEqualTo("img");
            assertThat(texts(image, "desc").get(0)).contains("<a>&\\u0000");
            assertThat(elements(image, "*")).allSatisfy(element -> {
                assertThat(element.getTagName()).isIn("title", "desc", "g", "path", "text");
                assertThat(element.hasAttribute("style")).isFalse();
                assertThat(List.of(element.getAttribute("fill"), element.getAttribute("stroke")))
                        .isSubsetOf("", "none", "currentColor");
            });
        }
        assertThat(texts(parse(IssueChart.of(issue, 1000)), "title").get(0)).endsWith(hostile + "?\\u202e");
    }

    @Test
    void givesEachStateItsOwnShape() {
        assertThat(Arrays.stream(State.values())
                        .map(state -> StateIcon.of(state).replace(StateIcon.className(state), "")))
                .doesNotHaveDuplicates();
    }

    @Test
    void refusesAWidthThatLeavesNoRoom() {
        assertThatIllegalArgumentException().isThrownBy(() -> IssueChart.of(HARD_BREAK, 70));
    }

    private static Element parse(String svg) throws Exception {
        return DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(svg)))
                .getDocumentElement();
    }

    private static List<Element> elements(Element image, String tag) {
        NodeList nodes = image.getElementsByTagName(tag);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(index -> (Element) nodes.item(index))
                .toList();
    }

    private static List<String> texts(Element image, String tag) {
        return elements(image, tag).stream().map(Element::getTextContent).toList();
    }

    /** The left edges of the marks in the first path of a class; a second path is the legend's. */
    private static List<Double> marks(Element image, String className) {
        return elements(image, "path").stream()
                .filter(path -> path.getAttribute("class").equals(className))
                .limit(1)
                .flatMap(path -> Pattern.compile("M(\\S+)")
                        .matcher(path.getAttribute("d"))
                        .results())
                .map(move -> Double.valueOf(move.group(1)))
                .toList();
    }
}
