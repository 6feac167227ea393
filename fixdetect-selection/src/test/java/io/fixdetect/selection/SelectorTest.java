package io.fixdetect.selection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fixdetect.testing.Xgboost;
import io.fixdetect.FixDetector;
import io.fixdetect.StoredDetector;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestRun;
import io.fixdetect.selection.code.Codebase;
import io.fixdetect.selection.code.Graph;
import io.fixdetect.selection.output.Listing;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

@EnabledIf(Xgboost.IS_AVAILABLE)
class SelectorTest {
    private static SelectionModel model;

    private final Shop shop = new Shop(1).work(400);

    @TempDir
    private Path folder;

    @BeforeAll
    static void train() throws Exception {
        model = new Shop(1).work(400).train(Shop.budget(0.1)).model().orElseThrow();
    }

    private static Selection select(Past past, Codebase codebase, String... changed) throws InputException {
        try (Selector selector = Selector.of(model, codebase)) {
            selector.catchUp(past);
            return selector.select(List.of(changed));
        }
    }

    private Map<String, String> reasons(Codebase codebase, String... changed) throws InputException {
        return reasons(select(Past.of(shop), codebase, changed));
    }

    private static Map<String, String> reasons(Selection selection) {
        return selection.selected().stream().collect(Collectors.toMap(Choice::test, Choice::reason));
    }

    private static Codebase repository(String... more) {
        return Codebase.UNKNOWN.withFiles(
                Stream.concat(IntStream.range(0, Shop.PARTS).mapToObj(Shop::testSource), Stream.of(more))
                        .toList());
    }

    @Test
    void selectsTheTestThatSuchAChangeHasBroken() throws Exception {
        Map<String, String> reasons = reasons(Codebase.UNKNOWN, Shop.source(3));

        assertThat(reasons).hasSize(4);
        assertThat(reasons.get(Shop.test(10))).contains("has failed with related changes");
    }

    @Test
    void theRiskiestClassRunsEvenIfItAloneIsOverTheCap() throws Exception {
        List<TestRun> more = IntStream.range(0, 3)
                .mapToObj(i -> TestRun.of(Shop.test(10) + "#more" + i, Attempt.PASSED))
                .toList();
        shop.edit(
                0,
                report -> Report.of(
                        Stream.concat(report.runs().stream(), more.stream()).toList()));

        try (Selector selector =
                Selector.of(shop.train(Shop.budget(0.05)).model().orElseThrow(), Codebase.UNKNOWN)) {
            Selection selection = selector.select(List.of(Shop.source(3)));

            assertThat(reasons(selection)).containsKey(Shop.test(10));
            assertThat(selection.notes()).singleElement().asString().contains("exceeds the cap of 5%");
        }
    }

    @Test
    void newAndChangedTestsRunWhateverTheBudget() throws Exception {
        List<String> changed = new ArrayList<>(
                IntStream.range(30, 38).mapToObj(Shop::testSource).toList());
        changed.addAll(List.of("src/test/java/shop/CartShould.java", "web/cart.spec.ts"));

        Selection selection = select(Past.of(shop), Codebase.UNKNOWN, changed.toArray(String[]::new));

        assertThat(reasons(selection))
                .hasSize(12)
                .containsEntry(Shop.test(37), "changed")
                .containsKeys("shop.CartShould", "web/cart.spec.ts");
        assertThat(selection.tests()).isEqualTo(12 / 42.0);
        assertThat(selection.notes()).singleElement().asString().contains("exceeds the cap of 10%");
    }

    @Test
    void whereEverythingRunsTheListHasAllThatTheModelOrTheRepositoryKnows() {
        try (Selector trained = Selector.of(model, Codebase.UNKNOWN).withEverything("no history");
                Selector untrained = Selector.ofEverything("no model", repository())) {
            assertThat(Listing.PLAIN.of(trained.select(List.of("a.txt"))).lines())
                    .hasSize(Shop.PARTS);
            assertThat(Listing.PLAIN.of(untrained.select(List.of("a.txt"))).lines())
                    .hasSize(Shop.PARTS);
        }
    }

    @Test
    void aListOfSingleTestsNamesAChangedClassWhole() {
        List<Choice> choices = List.of(
                new Choice("a.ATest#one", "", true, Standing.CHANGED, () -> ""),
                new Choice("a.ATest#two", "", true, Standing.CHANGED, () -> ""),
                new Choice("a.BTest#one", "", true, Standing.CANDIDATE, () -> ""));

        assertThat(Listing.PLAIN.of(new Selection(Optional.empty(), choices, 1, OptionalDouble.empty(), List.of())))
                .isEqualTo("a.ATest\na.BTest#one\n");
    }

    @Test
    void aTestOfTheRepositoryThatWasNeverRecordedRunsUnlessItIsOfAnotherKind() throws Exception {
        Codebase codebase = repository(
                "src/test/java/shop/FreshTest.java",
                "src/test/java/shop/NightlyIT.java",
                "src/test/java/shop/AbstractCartTest.java",
                "tools/test_release.py",
                "src/test/resources/sample/src/test/java/ATest.java");

        assertThat(reasons(codebase, Shop.source(3)).keySet())
                .filteredOn(test -> !test.startsWith("shop.Part"))
                .containsExactly("shop.FreshTest");
    }

    @Test
    void aTestWhoseFileIsGoneIsNotSelectedUnlessMostAre() throws Exception {
        SelectionModel withPaths = Trainer.train(Past.of(shop), repository(), Plan.of(Shop.budget(1)))
                .model()
                .orElseThrow();
        Codebase fewer = Codebase.UNKNOWN.withFiles(
                IntStream.range(1, Shop.PARTS).mapToObj(Shop::testSource).toList());
        Codebase another = Codebase.UNKNOWN.withFiles(List.of(Shop.testSource(1)));

        try (Selector selector = Selector.of(withPaths, fewer);
                Selector misled = Selector.of(withPaths, another)) {
            Selection selection = selector.select(List.of(Shop.testSource(0)));

            assertThat(reasons(selection)).hasSize(Shop.PARTS - 1).doesNotContainKey(Shop.test(0));
            assertThat(selection.notes())
                    .singleElement()
                    .asString()
                    .contains("1 known test left out", Shop.testSource(0));
            assertThat(misled.select(List.of("a.txt")).everything().orElseThrow())
                    .contains("most of the history's tests");
        }
    }

    @Test
    void theTestsOfAnIssueRunFromAClaimedFixUntilItIsConfirmed() throws Exception {
        shop.build(List.of("a.txt"), part -> List.of(part == 39 ? Shop.failure("flake") : Attempt.PASSED))
                .work(3);
        StoredDetector store = FixDetector.stored(folder.resolve("ci.db"));
        store.importFrom(shop);
        String issue = store.issues().stream()
                .filter(each -> each.tests().get(0).className().equals(Shop.test(39)))
                .findFirst()
                .orElseThrow()
                .id();
        Map<String, String> unclaimed = reasons(select(Past.of(store), Codebase.UNKNOWN, Shop.source(3)));

        store.decide(new Decision.ClaimFix(issue, Optional.empty()));

        assertThat(unclaimed).doesNotContainValue("its issue waits for confirmation");
        assertThat(reasons(select(Past.of(store), Codebase.UNKNOWN, Shop.source(3))))
                .containsEntry(Shop.test(39), "its issue waits for confirmation");
    }

    @Test
    void catchesUpFromAStoreAsFromTheBuildsThemselves() throws Exception {
        Attempt fault = Shop.failure("broken");
        shop.work(30).build(List.of(Shop.source(35)), part -> List.of(part == 36 ? fault : Attempt.PASSED));
        StoredDetector store = FixDetector.stored(folder.resolve("ci.db"));
        store.importFrom(shop);

        Selection fromStore = select(Past.of(store), Codebase.UNKNOWN, Shop.source(35));

        assertThat(fromStore.choices())
                .filteredOn(choice -> choice.test().equals(Shop.test(36)))
                .singleElement()
                .extracting(Choice::reason)
                .asString()
                .contains("failed in the latest build");
        assertThat(reasons(fromStore).keySet())
                .isEqualTo(reasons(Codebase.UNKNOWN, Shop.source(35)).keySet());
    }

    @Test
    void withTheHistoryOfAnotherJobEverythingRuns() throws Exception {
        Selection selection = select(Past.of(new Shop(2).work(50)), Codebase.UNKNOWN, Shop.source(3));

        assertThat(selection.everything().orElseThrow()).contains("lacks the model's last build, 400");
        assertThat(selection.selected()).hasSize(Shop.PARTS);
    }

    @Test
    void aGraphRulesTestsOutUntilAnUnknownFileChanges() throws Exception {
        String edges = IntStream.range(0, Shop.PARTS)
                .mapToObj(part -> Shop.test(part) + "," + Shop.source(part) + "\n")
                .collect(Collectors.joining(
                        "", "node,dependency\n", Shop.source(30) + "," + Shop.source(31) + "\nREADME.md,\n"));
        Codebase codebase = Codebase.UNKNOWN.withGraph(
                Graph.ofEdges(Files.writeString(folder.resolve("edges.csv"), edges), warning -> {}));

        Map<String, String> narrow = reasons(codebase, Shop.source(31), "README.md");
        Selection wide = select(Past.of(shop), codebase, Shop.source(31), "pom.xml");

        assertThat(narrow).containsOnlyKeys(Shop.test(30), Shop.test(31));
        assertThat(narrow.get(Shop.test(30))).contains("depends on the change in 2 steps");
        assertThat(reasons(wide)).hasSize(4).containsKey(Shop.test(31));
        assertThat(wide.notes()).singleElement().asString().contains("does not know pom.xml");
        assertThat(reasons(codebase, "README.md").values()).containsExactly("kept, so that some test runs");
    }

    @Test
    void aSavedModelSelectsAsBeforeAndDamageToItShows() throws Exception {
        Path file = folder.resolve("selection.model");
        try (OutputStream out = Files.newOutputStream(file)) {
            model.after(model).writeTo(out);
        }
        byte[] bytes = Files.readAllBytes(file);

        SelectionModel read = SelectionModel.read(file);

        assertThat(read.facts().generation()).isEqualTo(2);
        try (Selector selector = Selector.of(read, Codebase.UNKNOWN)) {
            assertThat(reasons(selector.select(List.of(Shop.source(3)))))
                    .isEqualTo(reasons(Codebase.UNKNOWN, Shop.source(3)));
        }
        Files.write(file, Arrays.copyOf(bytes, bytes.length - 5));
        assertThatThrownBy(() -> SelectionModel.read(file)).hasMessageContaining("selection.model: is damaged");
        bytes[bytes.length / 2] ^= 1;
        Files.write(file, bytes);
        assertThatThrownBy(() -> SelectionModel.read(file)).hasMessageContaining("selection.model: is damaged");
        Files.writeString(file, "fixdetect selection model, format 2\n");
        assertThatThrownBy(() -> SelectionModel.read(file)).hasMessageContaining("from a newer fixdetect");
    }
}
