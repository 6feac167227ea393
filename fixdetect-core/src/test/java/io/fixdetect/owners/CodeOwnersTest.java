package io.fixdetect.owners;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.ingest.Warning;
import io.fixdetect.owners.CodeOwners.Syntax;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The cases are those that GitHub's and GitLab's manuals explain, with a shop's files and teams. */
class CodeOwnersTest {
    private final List<Warning> warnings = new ArrayList<>();

    @TempDir
    private Path checkout;

    private CodeOwners gitHub(String... lines) {
        return CodeOwners.parse(String.join("\n", lines), Syntax.GITHUB, "CODEOWNERS", warnings::add);
    }

    private CodeOwners gitLab(String... lines) {
        return CodeOwners.parse(String.join("\n", lines), Syntax.GITLAB, "CODEOWNERS", warnings::add);
    }

    private CodeOwners write(String path, String text) throws IOException {
        Files.createDirectories(checkout.resolve(path).getParent());
        Files.writeString(checkout.resolve(path), text);
        return CodeOwners.inCheckout(checkout, warnings::add);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            *                | a/b/.hidden.js         | true  | true
            *.js             | web/deep/cart.js       | true  | true
            *.js             | web/cart.jsx           | false | false
            *.js             | web/cart.JS            | false | false
            /*               | pom.xml                | true  | true
            /*               | web/cart.js            | false | false
            /web/e2e/        | web/e2e/pay/card.js    | true  | true
            /web/e2e/        | old/web/e2e/card.js    | false | false
            /web/            | web                    | false | false
            e2e/             | web/e2e/pay/card.js    | true  | true
            web/*            | web/cart.js            | true  | true
            web/*            | web/pay/card.js        | false | false
            web/*            | old/web/cart.js        | false | true
            web/e2e/         | old/web/e2e/card.js    | false | true
            pay/card.js      | web/pay/card.js        | false | true
            card.js          | web/pay/card.js        | true  | true
            /card.js         | web/card.js            | false | false
            /web/pay         | web/pay/card.js        | true  | false
            **/pay           | web/deep/pay/card.js   | true  | false
            **/pay/          | pay/card.js            | true  | true
            /web/**          | web/cart.js            | true  | true
            /web/**          | web/pay/card.js        | true  | false
            /web/**/card.js  | web/card.js            | true  | true
            /web/**/card.js  | web/a/b/card.js        | true  | true
            /web/*/card.js   | web/a/card.js          | true  | true
            /web/*/card.js   | web/a/b/card.js        | false | false
            /web/*spec*      | web/cart.spec          | true  | true
            /web/car?.*      | web/cart.js            | true  | true
            /web/a**z.js     | web/a/z.js             | false | false
            /web/[b-d]art.js | web/cart.js            | false | true
            /web/[!c]art.js  | web/cart.js            | false | false
            /web/[cart.js    | web/cart.js            | false | false
            /web/\\[id\\]/   | web/[id]/page.js       | true  | true
            /web/\\*.js      | web/cart.js            | false | false
            my\\ shop/*.js   | my shop/cart.js        | true  | true
            \\#1.js          | #1.js                  | false | true
            /größe/?.js      | größe/😀.js            | true  | true
            """)
    void eachHostHasItsOwnPatterns(String pattern, String path, boolean onGitHub, boolean onGitLab) {
        assertThat(gitHub(pattern + " @web").ofFile(path)).as("GitHub").hasSize(onGitHub ? 1 : 0);
        assertThat(gitLab(pattern + " @web").ofFile(path)).as("GitLab").hasSize(onGitLab ? 1 : 0);
    }

    @Test
    void onGitHubTheLastRuleWinsEvenWithoutOwners() {
        CodeOwners owners = gitHub(
                "# the shop",
                "*\t@ada  @shop/core",
                "",
                "*.js @web #ask @nobody",
                "*.go ops@example.com",
                "/apps/ @apps",
                "/apps/old",
                "/apps/pay @pay");

        assertThat(owners.ofFile("pom.xml")).containsExactly("@ada", "@shop/core");
        assertThat(owners.ofFile("cart.js")).containsExactly("@web");
        assertThat(owners.ofFile("main.go")).containsExactly("ops@example.com");
        assertThat(owners.ofFile("apps/cart.js")).containsExactly("@apps");
        assertThat(owners.ofFile("apps/old/cart.js")).isEmpty();
        assertThat(owners.ofFile("apps/pay/card.js")).containsExactly("@pay");
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "!cart.js @web",
                "[c]art.js @web",
                "***/*.js @web",
                "*.js web@",
                "*.js @web web",
                "*.js @@developer"
            })
    void gitHubSkipsALineThatIsInvalid(String line) {
        assertThat(gitHub("* @ada", line).ofFile("cart.js")).containsExactly("@ada");
        assertThat(warnings).extracting(Warning::line).containsExactly(2);
    }

    @Test
    void eachOfGitLabsSectionsGivesItsLastRule() {
        CodeOwners owners =
                gitLab("* @ada", "[Web]", "cart.js @web @qa", "old/cart.js @archive", "^[Checkout][2]", "cart.js @pay");

        assertThat(owners.ofFile("cart.js")).containsExactly("@ada", "@web", "@qa", "@pay");
        assertThat(owners.ofFile("old/cart.js")).containsExactly("@ada", "@archive", "@pay");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aHeadingGivesDefaultOwnersAndJoinsThoseOfItsName() {
        CodeOwners owners = gitLab(
                "[Web][2] @web @qa",
                "web/",
                "web/pay/ @pay",
                "[Data] @data",
                "db/",
                "[WEB]",
                "web/old/ @archive",
                "web/free/");

        assertThat(owners.ofFile("web/cart.js")).containsExactly("@web", "@qa");
        assertThat(owners.ofFile("web/pay/card.js")).containsExactly("@pay");
        assertThat(owners.ofFile("web/old/db/cart.js")).containsExactly("@archive", "@data");
        assertThat(owners.ofFile("web/free/cart.js")).isEmpty();
    }

    @Test
    void anExclusionHoldsInItsSectionAndCannotBeTakenBack() {
        CodeOwners owners = gitLab(
                "[Web]", "*.js @web", "!/made/**/*.js  # by a tool", "/made/cart.js @cart", "[Tools]", "/made/ @tools");

        assertThat(owners.ofFile("made/cart.js")).containsExactly("@tools");
        assertThat(owners.ofFile("cart.js")).containsExactly("@web");
    }

    @Test
    void gitLabTakesRolesAndOwnersInCommentsAndPassesOverWhatIsMalformed() {
        CodeOwners owners = gitLab("* @ada", "[Web", "*.js @shop/web/cart grace @@Maintainers @@guest # or ask @qa");

        assertThat(owners.ofFile("cart.js")).containsExactly("@shop/web/cart", "@@maintainer", "@qa");
        assertThat(warnings).extracting(Warning::line).containsExactly(2, 3, 3);
    }

    @Test
    void gitHubsPlacesAreSearchedInItsOrder() throws IOException {
        assertThat(write("a.js", "")).isSameAs(CodeOwners.NONE);
        assertThat(write("docs/CODEOWNERS", "* @docs").ofFile("a.js")).containsExactly("@docs");
        assertThat(write("CODEOWNERS", "\uFEFF* @root\r\n").ofFile("a.js")).containsExactly("@root");
        assertThat(write(".github/CODEOWNERS", "* @hub").ofFile("a.js")).containsExactly("@hub");
        assertThat(write("node_modules/x/b.js", "").files()).containsExactly("a.js");
    }

    @Test
    void gitLabsPlacesAreSearchedInItsOrder() throws IOException {
        assertThat(write(".gitlab/CODEOWNERS", "b/c.js @lab").ofFile("a/b/c.js"))
                .containsExactly("@lab");
        assertThat(write("docs/CODEOWNERS", "b/c.js @docs").ofFile("a/b/c.js")).containsExactly("@docs");
        assertThat(write("CODEOWNERS", "b/c.js @root").ofFile("a/b/c.js")).containsExactly("@root");
    }

    @Test
    void aFileAtTheRootIsGitLabsByItsSectionsOrItsPipeline() throws IOException {
        assertThat(write("CODEOWNERS", "[Web]\nb/c.js @web").ofFile("a/b/c.js")).containsExactly("@web");
        assertThat(write("CODEOWNERS", "b/c.js @web").ofFile("a/b/c.js")).isEmpty();
        assertThat(write(".gitlab-ci.yml", "").ofFile("a/b/c.js")).containsExactly("@web");
    }

    @Test
    void aFileOfThreeMegabytesIsNotLoaded() throws IOException {
        String under = "* @ada\n#" + "-".repeat((3 << 20) - 9);

        assertThat(write("CODEOWNERS", under).ofFile("a.js")).containsExactly("@ada");
        assertThat(write("CODEOWNERS", under + "-").ofFile("a.js")).isEmpty();
        assertThat(warnings).singleElement().asString().contains("3 MB");
    }

    @Test
    @Timeout(30)
    void noPatternMakesMatchingSlow() {
        String[] lines = {
            "*a".repeat(20_000) + "b @a",
            "**/a*/".repeat(20_000) + "b @a",
            "[".repeat(200_000),
            "x " + "a".repeat(200_000),
            "x" + " ".repeat(200_000) + "@a"
        };
        String path = ("a".repeat(100) + "/").repeat(40) + "a.js";

        assertThat(gitHub(lines).ofFile(path)).isEmpty();
        assertThat(gitLab(lines).ofFile(path)).isEmpty();
        assertThat(Rules.looksLikeGitLabs(String.join("\n", lines))).isFalse();
    }

    @Test
    void manyProblemsAreCounted() {
        gitHub("* nobody\n".repeat(100));

        assertThat(warnings).hasSize(6).last().asString().contains("100 such problems");
    }
}
