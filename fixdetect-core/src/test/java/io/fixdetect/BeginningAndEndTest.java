package io.fixdetect;

import static io.fixdetect.Story.clean;
import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.Blame;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Timeline;
import io.fixdetect.view.chart.IssueChart;
import io.fixdetect.view.summary.Fix;
import io.fixdetect.view.text.CauseSentences;
import io.fixdetect.view.text.CostText;
import io.fixdetect.view.text.IssueSentences;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is said and drawn of the passes before an issue, and of the builds that hold and confirm its fix. */
class BeginningAndEndTest {
    private static final String BREAK = clean(9) + "FFFF" + clean(67);

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aBreakAfterPassesBeganWhereItFirstFailed(boolean withCommits) {
        Story story = Story.of(BREAK);
        Issue issue = (withCommits ? story.always((number, build) -> build.commit("c" + number)) : story).issue();

        assertThat(CauseSentences.introduced(issue))
                .startsWith(withCommits ? "Introduced by the changes up to c10 in #10" : "Introduced in #10. ");
        assertThat(IssueSentences.life(issue)).endsWith(" Before #10, it had passed 9 runs in a row, from #1 to #9.");
    }

    @ParameterizedTest
    @CsvSource({
        ".........FFF,              false",
        ".........FF,               false",
        "...FFFF..........,         false",
        ".....s.s..FFFF......,      false",
        "FFFF..........,            true",
        ".........F,                true",
        ".........F..........,      true",
        ".........rrrr......,       true",
        ".........FF..F.F....F...F, true"
    })
    void onlyAFlakeMayBeOlderThanItsPasses(String outcomes, boolean mayBeEarlier) {
        Issue issue = Story.of(outcomes).issue();

        assertThat(CauseSentences.introduced(issue).contains("or earlier")).isEqualTo(mayBeEarlier);
        assertThat(IssueSentences.life(issue).contains("by chance"))
                .isEqualTo(mayBeEarlier && outcomes.startsWith("."));
    }

    @Test
    void buildsThatSkippedTheTestJustBeforeABreakMayHoldIt() {
        Blame rise = Story.of(clean(9) + "sssFFFF").issue().causes().introduced();

        assertThat(rise.firstBuild()).isEqualTo("10");
        assertThat(rise.lastBuild()).isEqualTo("13");
    }

    @Test
    void theChartHasAMarkForEachPassBeforeTheFirstFailure() {
        Matcher passed = Pattern.compile("<path class=\"fd-passed\"[^>]* d=\"([^\"]*)\"")
                .matcher(IssueChart.of(Story.of(BREAK).issue(), 1000));

        assertThat(passed.find()).isTrue();
        assertThat(passed.group(1).chars().filter(letter -> letter == 'M')).hasSize(9 + 67);
    }

    @Test
    void passesInUnknownBuildsAreNotDrawnAsIfTheyWereKnown() {
        assertThat(IssueChart.of(Story.of("..s..s..FF.").issue(), 1000)).contains("Passed in some builds");
        assertThat(IssueChart.of(Story.of("ss......FF.").issue(), 1000)).doesNotContain("Passed in some builds");
    }

    @Test
    void eachTestHasItsOwnPassesAndNoneIsAnExposure() {
        Issue issue =
                Story.of("...T.T.T").with("shop.CartTest#pays", "--...T.T").issue();

        assertThat(issue.timeline().lead()).isEqualTo(new Timeline.Lead(3, 0, 3));
        assertThat(issue.timeline()
                        .of(new TestId("shop.CartTest#pays"))
                        .orElseThrow()
                        .lead())
                .isEqualTo(new Timeline.Lead(3, 2, 5));
        assertThat(issue.timeline().exposedBuilds()).containsExactly(3, 4, 5, 6, 7);
    }

    @Test
    void theBuildThatHoldsTheFixIsToldFromTheOneThatConfirmedIt() {
        Issue issue = Story.of(BREAK).issue();
        int confirmed = Story.firstBuildWith(State.FIXED, issue);

        assertThat(confirmed).isGreaterThan(14);
        assertThat(CauseSentences.ended(issue))
                .contains("Fixed in #14. The builds do not show which change did it. The fix was confirmed in #"
                        + confirmed + ", once enough runs had passed.");
        assertThat(IssueChart.of(issue, 1000)).contains(">Fix in #14<", ">Confirmed fixed<");
        assertThat(CostText.fix(new Fix(issue, Integer.toString(confirmed), Optional.empty())))
                .isEqualTo("The fix came in #14, and was confirmed in #" + confirmed + ".");
    }
}
