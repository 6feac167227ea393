package io.fixdetect.selection;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.selection.output.Listing;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the files hold. The command line's {@code SelectionIT} gives them to the real tools. */
class ListingTest {
    private static final List<String> ODD = List.of(
            "CartTest",
            "shop.CartTest",
            "shop.CartTest2",
            "old.shop.CartTest",
            "shop.GrößeTest",
            "shop.हिंदीTest",
            "shop.\uD835\uDC00Test",
            "shop.\uD835\uDC01Test",
            "shop.it's, \"odd\" (really)!");

    private static final List<String> MANY = Stream.concat(
                    IntStream.range(0, 10_000).mapToObj(i -> "com.example.part" + i % 70 + ".Order" + i + "Test"),
                    ODD.stream())
            .toList();

    private static Selection of(List<String> tests, Predicate<String> selected) {
        List<Choice> choices = tests.stream()
                .map(test -> new Choice(test, "", selected.test(test), Standing.CANDIDATE, () -> ""))
                .toList();
        return new Selection(Optional.empty(), choices, 1, OptionalDouble.empty(), List.of());
    }

    private static Pattern regexIn(String file) {
        List<String> lines = file.lines().toList();
        String last = lines.get(lines.size() - 1);
        // Surefire splits a line at these signs.
        assertThat(last).startsWith("%regex[").endsWith("]").doesNotContain(",", "#", "!");
        return Pattern.compile(last.substring("%regex[".length(), last.length() - 1));
    }

    @Test
    void manyClassesAreOnePatternThatMatchesJustThemByPathOrName() {
        Predicate<String> selected = name -> name.hashCode() % 3 == 0;
        Selection selection = of(MANY, selected);

        Pattern includes = regexIn(Listing.INCLUDES.of(selection));
        Pattern excludes = regexIn(Listing.EXCLUDES.of(selection));

        for (String name : MANY) {
            for (String form : List.of(name, name.replace('.', '/') + ".class", name.replace('.', '\\') + ".class")) {
                assertThat(includes.matcher(form).matches()).as(form).isEqualTo(selected.test(name));
                assertThat(excludes.matcher(form).matches()).as(form).isEqualTo(!selected.test(name));
            }
        }
    }

    @Test
    void aFewClassesAreALineEach() {
        Selection selection = of(List.of("shop.CartTest", "shop.PoolTest"), "shop.CartTest"::equals);

        assertThat(Listing.INCLUDES.of(selection).lines().skip(1)).containsExactly("shop/CartTest.java");
        assertThat(Listing.EXCLUDES.of(selection).lines().skip(1)).containsExactly("**/*$*", "shop/PoolTest.java");
    }

    @Test
    void leavingOutAClassSparesOneWhoseNameEndsWithIts() {
        Pattern excludes = regexIn(
                Listing.EXCLUDES.of(of(List.of("shop.CartTest", "old.shop.CartTest"), "old.shop.CartTest"::equals)));

        assertThat("shop/CartTest.class").matches(excludes);
        assertThat("old/shop/CartTest.class").doesNotMatch(excludes);
    }

    @Test
    void whereNothingIsLeftOutTheBuildIsLeftAsItIs() {
        Selection all = of(ODD, name -> true);

        assertThat(Listing.EXCLUDES.of(all).lines()).singleElement().asString().startsWith("#");
        assertThat(Listing.GRADLE.of(all).lines()).singleElement().asString().startsWith("//");
    }

    @Test
    void noStringOfTheGradleScriptIsTooLongForAClassFileAndNoNameEndsOne() {
        String[] codeAndStrings = Listing.GRADLE.of(of(MANY, name -> false)).split("'''", -1);

        List<String> strings = IntStream.range(0, codeAndStrings.length / 2)
                .mapToObj(i -> codeAndStrings[2 * i + 1])
                .toList();
        assertThat(strings)
                .allMatch(text -> text.length() < 65_535 && text.chars().allMatch(c -> c < 128));
        assertThat(strings.stream().flatMap(String::lines).filter(line -> !line.isEmpty()))
                .hasSameSizeAs(MANY)
                .contains("shop.Gr\\u00f6\\u00dfeTest")
                .noneMatch(line ->
                        line.contains("\\u0027") || line.replace("\\'", "").contains("'"));
    }
}
