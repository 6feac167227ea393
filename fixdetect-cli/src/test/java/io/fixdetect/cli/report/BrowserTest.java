package io.fixdetect.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.Analysis;
import io.fixdetect.model.State;
import io.fixdetect.model.Triage;
import io.fixdetect.view.text.Printable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;

/** Drives the written pages from file: addresses in headless Chromium. */
class BrowserTest {
    private static final String TICKET = "https://tracker.invalid/browse/SHOP-77?a=b&c";
    private static final Analysis SHOP = Samples.of(List.of(
            Samples.issue("f1", "Cart", State.FIXED, Triage.NONE, 0, 1, 2, 3),
            Samples.issue("a1", "Label", State.OPEN, Samples.triage("Robin", TICKET), 20, 39),
            Samples.issue("c3", "Orders", State.OPEN, Triage.NONE, 5, 6, 30),
            Samples.issue("d4", "Pool", State.REOPENED, Triage.NONE, 25)));

    @TempDir
    private static Path profile;

    private static ChromeDriver browser;

    @TempDir
    private Path site;

    /** Not once for the class, so that each test is reported as skipped where there is no browser. */
    @BeforeEach
    void resetBrowser() {
        if (browser == null) {
            browser = Chromium.start(profile);
            browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(20));
        }
        allowScripts(true);
        setWidth(1200);
        setScheme("light");
    }

    @AfterAll
    static void quitBrowser() {
        if (browser != null) {
            browser.quit();
        }
    }

    @Test
    void searchesTitlesIdsEveryTestAndAssignees() throws IOException {
        open(SHOP);
        assertThat(titles()).containsExactly("Pool", "Orders", "Cart", "Label");

        assertThat(search("CART")).containsExactly("Cart");
        assertThat(search("d4")).containsExactly("Pool");
        assertThat(search("b2")).containsExactly("Label");
        assertThat(search("#secondc3 shop")).containsExactly("Orders");
        assertThat(search("OtherTest.secondc3")).containsExactly("Orders");
        assertThat(search("OtherTest::secondc3")).containsExactly("Orders");
        assertThat(search("shop-77")).containsExactly("Label");
        assertThat(search("robin")).containsExactly("Label");
        assertThat(find("#matches").getText()).isEqualTo("1 of 4");
        assertThat(search(".*")).isEmpty();
        find("#nothing button").click();
        assertThat(titles()).hasSize(4);
    }

    @Test
    void sorts() throws IOException {
        open(SHOP);

        assertThat(sortBy("last")).containsExactly("Label", "Orders", "Pool", "Cart");
        assertThat(sortBy("first")).containsExactly("Pool", "Label", "Orders", "Cart");
        assertThat(sortBy("failures")).containsExactly("Cart", "Orders", "Label", "Pool");
        assertThat(sortBy("confidence")).startsWith("Cart");
        assertThat(sortBy("title")).containsExactly("Cart", "Label", "Orders", "Pool");
        assertThat(sortBy("")).containsExactly("Pool", "Orders", "Cart", "Label");
    }

    @Test
    void filtersByStateAndKeepsTheChoicesInTheAddress() throws IOException {
        open(SHOP);
        find("label:has([value=OPEN])").click();
        assertThat(sortBy("title")).containsExactly("Label", "Orders");

        load(browser.navigate()::refresh);

        assertThat(titles()).containsExactly("Label", "Orders");
    }

    @Test
    void worksByKeyboardWithVisibleFocus() throws IOException {
        open(SHOP);
        press(Keys.TAB, Keys.ENTER, Keys.TAB, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        assertThat(titles()).containsExactly("Orders", "Label");
        assertThat(find("label:has(:focus)").getCssValue("outline-style")).isEqualTo("solid");

        press("/", "lab", Keys.TAB, Keys.TAB, Keys.TAB);
        assertThat(find(":focus").getCssValue("outline-style")).isEqualTo("solid");
        press(Keys.ENTER);

        assertThat(find(".status + h1").getText()).isEqualTo("Label");
    }

    @Test
    void showsALongListInPartsAndSearchesAllOfIt() throws IOException {
        open(Samples.of(IntStream.range(0, 130)
                .mapToObj(index -> Samples.issue("e" + index, "Flake " + index, State.OPEN, Triage.NONE, 3))
                .toList()));
        assertThat(titles()).hasSize(100);

        find("#more button").sendKeys(Keys.ENTER);

        assertThat(titles()).hasSize(130);
        assertThat(find(":focus").getDomProperty("textContent")).isEqualTo("Flake 100");
        assertThat(find("#more").isDisplayed()).isFalse();
        assertThat(search("e129")).containsExactly("Flake 129");
    }

    @Test
    void aLinkToASectionKeepsTheView() throws IOException {
        open(SHOP);
        search("orders");
        find("a[href='#key']").click();

        assertThat(browser.getCurrentUrl()).endsWith("#q=orders");
        assertThat(find(":focus").getDomAttribute("id")).isEqualTo("key");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void backReturnsToThePlaceInTheList(boolean fromCache) throws IOException {
        open(Samples.of(IntStream.range(100, 330)
                .mapToObj(index -> Samples.issue("e" + index, "Flake " + index, State.OPEN, Triage.NONE, 3))
                .toList()));
        sortBy("title");
        find("#more button").sendKeys(Keys.ENTER);
        each("#issues a[href='issues/e260.html']", "element.focus()");
        load(() -> press(Keys.ENTER));
        assertThat(find("h1").getText()).isEqualTo("Flake 260");

        browser.navigate().back();
        find("#issues");
        if (!fromCache) {
            load(browser.navigate()::refresh);
        }

        assertThat(find("#issues :focus").getDomProperty("textContent")).isEqualTo("Flake 260");
        assertThat(
                        each(
                                ":focus",
                                "element.getBoundingClientRect().top > 0 && element.getBoundingClientRect().bottom < innerHeight"))
                .containsExactly("true");
        assertThat(browser.getCurrentUrl()).endsWith("#sort=title");
    }

    @Test
    void answersTheFourQuestionsWithoutScrollingAndLeavesOldIssuesOut() throws IOException {
        open(Samples.ofAYear());

        assertThat(find("#health").getText()).contains("In the 30 days up to 2031-12-31, flakes turned");
        assertThat(each("#costliest li", "element.textContent"))
                .hasSize(2)
                .first()
                .asString()
                .contains("NowTest", "10 red builds", "@acme/pool");
        assertThat(find("#fixed").getText()).contains("1 issue fixed", "FixedTest", "was confirmed in #");
        assertThat(each("#health, #costliest, #fixed", "element.getBoundingClientRect().bottom < innerHeight"))
                .containsOnly("true");
        assertThat(titles()).map(title -> title.replaceFirst("Test.*", "")).containsExactly("Now", "Bursty", "Fixed");
        assertThat(search("gone")).hasSize(1);
    }

    @Test
    void filtersAndGroupsByOwner() throws IOException {
        open(Samples.ofAYear());

        sortBy("owner");
        assertThat(each("#issues > [data-heading]", "element.dataset.heading"))
                .containsExactly("@acme/pool", "No owner");
        find("#owners summary").click();
        find("#owners a").click();
        find("#issues > li:only-child");
        assertThat(titles()).singleElement().asString().startsWith("NowTest");
    }

    @Test
    void anIssueLeadsWithASentenceAndACommandAndFitsAPhone() throws IOException {
        open(Samples.ofAYear());
        load(() -> browser.findElement(By.partialLinkText("BurstyTest")).click());

        assertThat(find("main").getText())
                .doesNotContain("ratio", "observed:", "Parted")
                .containsSubsequence("It ", "Next step.", "-Dtest='shop.BurstyTest#runs'");
        find(".command button").click();
        assertThat(browser.executeScript("return getSelection().toString().trim()"))
                .isEqualTo(find(".command pre").getText());

        setWidth(360);
        assertThat(each("section.card > .narrow text", "element.textContent"))
                .filteredOn(label -> label.matches("#\\d+"))
                .hasSizeGreaterThanOrEqualTo(3);

        load(() -> find("#tests a").sendKeys(Keys.ENTER));
        assertThat(find("main").getText())
                .containsSubsequence("shop.BurstyTest#runs", "Issues", "Failed runs", "#363 2031-12-29");
        assertThat(each("html", "element.scrollWidth - element.clientWidth")).containsExactly("0");
    }

    @Test
    void showsAllOfALongTimeline() throws IOException {
        HtmlReport.write(
                Samples.of(List.of(Samples.issue(
                        "a1",
                        "Label",
                        State.OPEN,
                        Triage.NONE,
                        IntStream.range(5, 35).toArray()))),
                site);
        visit("issues/a1.html");

        assertThat(each("#timeline li", "element.textContent")).hasSize(30);
        assertThat(each("#timeline, #timeline ol", "element.scrollHeight - element.clientHeight"))
                .containsOnly("0");
    }

    @Test
    void listsAndFiltersWithoutScripts() throws IOException {
        allowScripts(false);
        open(SHOP);
        assertThat(titles()).hasSize(4);
        assertThat(find("#search").isDisplayed()).isFalse();

        find("label:has([value=FIXED])").click();

        assertThat(titles()).containsExactly("Cart");
    }

    @Test
    void leadsFromAFormerIdToAllThatIsKnownOfTheSurvivor() throws IOException {
        HtmlReport.write(SHOP, site);
        visit("issues/b2.html");

        assertThat(find("#triage").getText()).contains("Ask Robin", "2030-01-02 03:04 UTC", "refuted", "b2");
        assertThat(find("#triage a").getDomAttribute("href")).isEqualTo(TICKET);
        assertThat(find("#statistics .figures").isDisplayed()).isFalse();
        find("#statistics summary").click();
        assertThat(find("#statistics .figures").getText()).containsSubsequence("25%", "Clean runs needed", "9");
        assertThat(find("#tests").getText()).contains("LabelTest#first", "shop.OtherTest#seconda1", "linux");
        assertThat(find("#sample").getText()).containsSubsequence("Boom", "at Label");
        assertThat(find("#timeline").getText()).containsSubsequence("Open", "#40", "Confirmed fixed", "#21");
        assertThat(find(".wide svg").getAccessibleName()).isEqualTo("Failures over builds: Label");
    }

    @ParameterizedTest
    @ValueSource(strings = {"light", "dark"})
    void followsTheColourSchemeWithEnoughContrast(String scheme) throws IOException {
        setScheme(scheme);
        open(SHOP);
        double page = luminance(find("body").getCssValue("background-color"));
        double card = luminance(find(".card").getCssValue("background-color"));

        assertThat(page < 0.1).isEqualTo(scheme.equals("dark"));
        assertThat(each("h1, .muted, .badge, a", "getComputedStyle(element).color"))
                .isNotEmpty()
                .allSatisfy(colour -> {
                    assertThat(contrast(luminance(colour), page)).isGreaterThan(4.5);
                    assertThat(contrast(luminance(colour), card)).isGreaterThan(4.5);
                });
    }

    @Test
    void fitsANarrowScreen() throws IOException {
        setWidth(320);
        HtmlReport.write(Samples.withEverywhere("VeryLong".repeat(30)), site);
        for (String page : List.of("index.html", "issues/a1.html")) {
            visit(page);
            assertThat(each("html", "element.scrollWidth - element.clientWidth"))
                    .as(page)
                    .containsExactly("0");
        }
        assertThat(find(".narrow svg").isDisplayed()).isTrue();
    }

    @Test
    void keepsHostileTextAsTextAndRequestsNothingOutside() throws IOException {
        String hostile = "\"'></title></pre></svg><script>document.title=1</script><img src=x onerror=a()>{{id}}&lt;"
                + (char) 0x202e + (char) 7;
        HtmlReport.write(Samples.withEverywhere(hostile), site);
        load(() -> browser.get("about:blank"));
        browser.manage().logs().get("performance");
        browser.manage().logs().get("browser");

        for (String page : List.of("index.html", "issues/a1.html")) {
            visit(page);
            assertThat(each("body script, img, [onerror], [style], a[href^=javascript]", "element.outerHTML"))
                    .isEmpty();
            assertThat(each(
                            "#issues a, .status + h1, #sample pre, svg:not(#degree *) > desc, #introduced, #grouping, #triage, #tests, #outages, .findings, #branches summary, #owners table",
                            "element.textContent"))
                    .hasSizeGreaterThan(4)
                    .allSatisfy(text -> assertThat(text)
                            .contains(Printable.line(hostile))
                            .doesNotContain(String.valueOf((char) 0x202e)));
        }

        Pattern address = Pattern.compile("\"url\":\"([^\"]+)\"");
        assertThat(browser.manage().logs().get("performance").getAll().stream()
                        .filter(entry -> entry.getMessage().contains("\"Network.requestWillBeSent\""))
                        .flatMap(entry -> address.matcher(entry.getMessage()).results())
                        .map(match -> match.group(1)))
                .anyMatch(url -> url.endsWith("report.css"))
                .allMatch(url -> url.startsWith(site.toUri().toString()));
        // The console would name whatever the Content Security Policy had to block.
        assertThat(browser.manage().logs().get("browser").getAll()).isEmpty();
    }

    private void open(Analysis analysis) throws IOException {
        visit(HtmlReport.write(analysis, site).toString());
    }

    private void visit(String page) {
        load(() -> browser.get(site.resolve(page).toUri().toString()));
    }

    /** On a busy machine, the driver can return while the page before is still there. */
    private static void load(Runnable navigation) {
        browser.executeScript("window.isLeft = true");
        navigation.run();
        Instant deadline = Instant.now().plusSeconds(20);
        while (!Boolean.TRUE.equals(
                browser.executeScript("return !window.isLeft && document.readyState === 'complete'"))) {
            assertThat(Instant.now()).as("the page loads").isBefore(deadline);
        }
    }

    private static WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    /** One call for all elements, since each call to the driver takes many milliseconds. */
    private static List<String> each(String selector, String expression) {
        List<?> values = (List<?>) browser.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map(element => " + expression + ")", selector);
        return values.stream().map(String::valueOf).toList();
    }

    private static List<String> titles() {
        return each("#issues > li", "element.checkVisibility() ? element.querySelector('a').textContent : ''").stream()
                .filter(title -> !title.isEmpty())
                .toList();
    }

    private static List<String> search(String words) {
        find("#search").clear();
        find("#search").sendKeys(words);
        return titles();
    }

    private static List<String> sortBy(String key) {
        find("#sort option[value='" + key + "']").click();
        return titles();
    }

    private static void press(CharSequence... keys) {
        new Actions(browser).sendKeys(keys).perform();
    }

    private static void allowScripts(boolean allowed) {
        browser.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", !allowed));
    }

    private static void setWidth(int width) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
    }

    private static void setScheme(String scheme) {
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    }

    /** As WCAG defines it. */
    private static double luminance(String cssColour) {
        double[] linear = Pattern.compile("\\d+")
                .matcher(cssColour)
                .results()
                .mapToDouble(channel -> Integer.parseInt(channel.group()) / 255.0)
                .map(value -> value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4))
                .toArray();
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2];
    }

    private static double contrast(double one, double other) {
        return (Math.max(one, other) + 0.05) / (Math.min(one, other) + 0.05);
    }
}
