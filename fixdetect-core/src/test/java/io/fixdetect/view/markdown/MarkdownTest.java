package io.fixdetect.view.markdown;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.Analysis;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Evidence;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Finding.Verdict;
import io.fixdetect.model.Gate;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Outage;
import io.fixdetect.model.Results;
import io.fixdetect.model.Settings;
import io.fixdetect.model.State;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Transition;
import io.fixdetect.view.SampleIssue;
import io.fixdetect.view.text.Printable;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MarkdownTest {
    private static final int GITHUB_LIMIT = 65_536;
    private static final List<Extension> GFM = List.of(TablesExtension.create());
    private static final Results RESULTS = new Results(10, 2, 0, 0);
    private static final Optional<Gate> GATE = Optional.of(new Gate(Set.of(Gate.Condition.NEW)));

    @Test
    void putsWhatNeedsAttentionFirst() {
        Issue fixed = new SampleIssue("FF....").named("Mended").fixedIn(3, 3).issue();
        Issue open = new SampleIssue("F..F.F").named("Flaking").issue();
        BuildReview branch = review("fix/pool", List.of(finding("a.B#c", Verdict.NEW)));

        assertThat(html(Markdown.of(analysis(List.of(fixed, open), List.of(), List.of(branch)))))
                .containsSubsequence(
                        "1 issue is still failing",
                        "<strong>Open</strong>",
                        "<code>Flaking</code>",
                        "<code>#6</code>",
                        "<code>Mended</code>",
                        "<code>fix/pool</code>",
                        "new in this branch",
                        "<code>a.B#c</code>");
    }

    @Test
    void saysWhichFailuresStopABuild() {
        BuildReview review =
                review("fix/pool", List.of(finding("a.Old#c", Verdict.KNOWN_FLAKY), finding("a.New#c", Verdict.NEW)));

        assertThat(html(Markdown.of(review, GATE)))
                .containsSubsequence("<strong>Gate failed", "fails the gate", "a.New#c", "known flaky", "a.Old#c")
                .containsOnlyOnce("fails the gate");
        assertThat(Markdown.of(review, Optional.empty())).doesNotContainIgnoringCase("gate");
    }

    @Test
    void showsABranchWhoseReportsAreBrokenThoughItHasNoFindings() {
        BuildReview broken = new BuildReview(
                "7",
                Optional.of("pool"),
                false,
                Results.NONE,
                false,
                false,
                List.of(),
                List.of(),
                List.of(),
                0,
                false,
                Optional.empty());

        assertThat(Markdown.of(analysis(List.of(), List.of(), List.of(broken))))
                .containsSubsequence("No issues", "on pool", "Reports are missing or broken");
    }

    @Property(tries = 300)
    void keepsUsersTextAsText(@ForAll("hostile") String text) {
        String harmless = "x_y";
        for (boolean ofBuild : new boolean[] {false, true}) {
            String html = html(everywhere(text, ofBuild));
            String outsideCode = withoutCode(html);

            assertThat(tags(outsideCode)).isEqualTo(tags(withoutCode(html(everywhere(harmless, ofBuild)))));
            assertThat(outsideCode).doesNotContainPattern("[@#`|\\\\&*~$]|://|www\\.|GH-|:smile|deadbeef");
            assertThat(html.replace("&quot;", "\"")
                            .replace("&lt;", "<")
                            .replace("&gt;", ">")
                            .replace("&amp;", "&"))
                    .contains("<code>" + Printable.line(text).strip() + "</code>");
        }
    }

    @Provide
    Arbitrary<String> hostile() {
        return Arbitraries.of(
                        "`",
                        "\"",
                        " \"",
                        "``",
                        "|",
                        "\\",
                        "\\|",
                        "\n",
                        "\r",
                        " ",
                        "(",
                        ")",
                        ":",
                        "**",
                        "_",
                        "~~",
                        "$",
                        "#",
                        "<b>",
                        "<!--",
                        "&amp;",
                        "@octocat",
                        "#123",
                        "GH-1",
                        "deadbeef",
                        ":smile:",
                        "[a](b)",
                        "![a](b)",
                        "www.example.invalid",
                        "http://example.invalid",
                        "a@example.invalid",
                        "\n---\n")
                .list()
                .ofMinSize(1)
                .ofMaxSize(6)
                .map(parts -> String.join("", parts))
                .filter(text -> !text.isBlank());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Use `acquire()` in `Pool`", "`a` | b", "Revert \"Drop ``x`` for @me\"", "Say \" once (#12)"})
    void showsAQuotedSubjectAsItWasWritten(String subject) {
        String sentence = "Fixed by 9f2c1e7 \"" + subject + "\" in #30 (97% probable, observed).";

        assertThat(html(MarkdownText.prose(sentence)).replace("&quot;", "\""))
                .isEqualTo("<p>Fixed by <code>9f2c1e7</code> <code>\"" + subject
                        + "\"</code> in <code>#30</code> (97% probable, observed).</p>\n");
    }

    @Test
    void countsWhatItLeavesOut() {
        List<Issue> issues = Collections.nCopies(5_000, new SampleIssue("F.F").issue());

        assertThat(Markdown.of(analysis(issues, List.of(), List.of()))).contains("and 4,975 more");
    }

    @Test
    void fitsACommentWhateverTheInput() {
        for (String text : List.of("|".repeat(5_000), "` ".repeat(5_000), "😀".repeat(5_000))) {
            Issue issue = new SampleIssue("FF...", text).named(text).issue();
            BuildReview review = review(text, Collections.nCopies(200, finding(text, Verdict.NEW)));
            Analysis analysis = analysis(
                    Collections.nCopies(200, issue),
                    Collections.nCopies(200, new Outage(text, text, 1, 9, text, true)),
                    Collections.nCopies(100, review));

            assertThat(Markdown.of(analysis)).hasSizeLessThan(GITHUB_LIMIT).contains("side branch");
            assertThat(Markdown.of(review, GATE)).hasSizeLessThan(GITHUB_LIMIT);
            assertThat(Markdown.fenced(text.repeat(30))).hasSizeLessThan(GITHUB_LIMIT);
        }
    }

    @Test
    void fitsACheckInBytesAndCutsNoPiece() {
        String block = Markdown.fenced("語".repeat(1000));

        String text = Markdown.fitCheck(Collections.nCopies(40, block).stream());

        assertThat(text.getBytes(UTF_8).length).isBetween(60_000, 65_535);
        assertThat(text.replace(block, "").strip()).startsWith("The rest does not fit");
    }

    @Test
    void fencesTextThatHoldsFences() {
        assertThat(html(Markdown.fenced("a\n```\n<b>\n````\n")))
                .isEqualTo("<pre><code class=\"language-text\">a\n```\n&lt;b&gt;\n````\n</code></pre>\n");
        assertThat(Markdown.fenced("`".repeat(300))).doesNotContain("`".repeat(255));
    }

    private static String everywhere(String text, boolean ofBuild) {
        BuildReview review = review(text, List.of(finding(text, Verdict.NEW)));
        if (ofBuild) {
            Transition opened = new Transition("7", "3f9a1c00", text, Optional.empty(), State.OPEN);
            return Markdown.of(review.with(review.findings(), List.of(opened)), GATE);
        }
        return Markdown.of(analysis(
                List.of(new SampleIssue("F.F", text).named(text).issue()),
                List.of(new Outage(text, text, 1, 9, text, false)),
                List.of(review)));
    }

    private static Finding finding(String test, Verdict verdict) {
        return new Finding(
                new TestId(test),
                test,
                verdict,
                false,
                Optional.empty(),
                test,
                new Tally(1, 10),
                new Evidence(
                        Evidence.Reason.BROKEN_ON_MAIN,
                        0.95,
                        new Tally(0, 0),
                        0,
                        Optional.empty(),
                        Evidence.TestChange.NONE,
                        new Tally(1, 1),
                        0,
                        new Tally(0, 0),
                        1,
                        Optional.of(
                                new Evidence.Origin(test, Optional.of(new Commit("c0ffee1", test, "", List.of()))))));
    }

    private static BuildReview review(String branch, List<Finding> findings) {
        return new BuildReview(
                "7",
                Optional.of(branch),
                false,
                RESULTS,
                true,
                false,
                findings,
                List.of(),
                List.of(),
                0,
                false,
                Optional.empty());
    }

    private static Analysis analysis(List<Issue> issues, List<Outage> outages, List<BuildReview> branches) {
        return new Analysis(Settings.DEFAULT, 6, 6, 2, RESULTS, issues, outages, branches);
    }

    private static String html(String markdown) {
        return HtmlRenderer.builder()
                .extensions(GFM)
                .build()
                .render(Parser.builder().extensions(GFM).build().parse(markdown));
    }

    private static String withoutCode(String html) {
        return html.replaceAll("<code>[^<]*</code>", "");
    }

    private static List<String> tags(String html) {
        return Pattern.compile("<[^>]*>")
                .matcher(html)
                .results()
                .map(tag -> tag.group())
                .toList();
    }
}
