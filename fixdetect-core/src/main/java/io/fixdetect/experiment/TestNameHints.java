package io.fixdetect.experiment;

import io.fixdetect.symptom.text.NameWords;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Tests are mostly named after what they test, so the names of those that fail hint at the fault. */
final class TestNameHints {
    /** What either hint is worth where all failing tests give it. It is kept low, since a fault may well lie deeper. */
    private static final double FACTOR = 3;

    private static final Pattern TEST_AFFIX = Pattern.compile("^Test(?=\\p{Lu})|(?:Tests?|TestCase|IT|Spec)$");
    private static final Set<String> OF_ANY_METHOD = Set.of("get", "set", "is", "to");

    private final Localization.Level level;

    /** The share of the failing tests whose class is named after a class, and whose name has a word. */
    private final Map<String, Double> classes = new HashMap<>();

    private final Map<String, Double> words = new HashMap<>();

    TestNameHints(List<String> failingTests, Localization.Level level) {
        this.level = level;
        double share = 1.0 / failingTests.size();
        for (String test : failingTests) {
            CodeName name = CodeName.parse(test);
            classes.merge(TEST_AFFIX.matcher(name.topLevelClass()).replaceAll(""), share, Double::sum);
            NameWords.of(name.method()).forEach(word -> words.merge(word, share, Double::sum));
        }
    }

    double factorOf(CodeName code) {
        double ofMethod = level == Localization.Level.CLASS
                ? 0
                : NameWords.of(code.methodName()).stream()
                        .filter(word -> !OF_ANY_METHOD.contains(word))
                        .mapToDouble(word -> words.getOrDefault(word, 0.0))
                        .average()
                        .orElse(0);
        return Math.pow(FACTOR, classes.getOrDefault(code.topLevelClass(), 0.0) + ofMethod);
    }
}
