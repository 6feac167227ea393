package io.fixdetect.decision;

import io.fixdetect.history.ShardResults;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.roaringbitmap.RoaringBitmap;

/** Rewrites history as if each renamed test had always had its latest name. */
public final class Renames {
    private final Map<TestId, TestId> latest = new LinkedHashMap<>();

    void add(Decision.Rename rename) {
        latest.replaceAll((old, name) -> name.equals(rename.from()) ? rename.to() : name);
        latest.put(rename.from(), rename.to());
        latest.remove(rename.to());
    }

    public TestId apply(TestId test) {
        return latest.getOrDefault(test, test);
    }

    /** A symptom may name the test's own frames, so the trace is renamed too. */
    public Failure apply(TestId test, Failure failure) {
        TestId name = apply(test);
        if (name.equals(test)) {
            return failure;
        }
        String trace = replaceWord(failure.trace(), test.className(), name.className());
        trace = replaceWord(trace, simpleName(test), simpleName(name));
        trace = replaceWord(trace, method(test), method(name));
        return new Failure(failure.type(), failure.message(), trace);
    }

    public ShardResults apply(ShardResults results, TestCatalog catalog) {
        if (latest.isEmpty()) {
            return results;
        }
        return results.with(
                apply(results.passed(), catalog),
                apply(results.skipped(), catalog),
                results.troubled().stream().map(this::apply).toList(),
                apply(results.repeated(), catalog),
                catalog);
    }

    public RoaringBitmap apply(RoaringBitmap tests, TestCatalog catalog) {
        RoaringBitmap renamed = tests.clone();
        latest.forEach((old, name) -> {
            int number = catalog.find(old);
            if (number >= 0 && renamed.checkedRemove(number)) {
                renamed.add(catalog.number(name));
            }
        });
        return renamed;
    }

    private TestRun apply(TestRun run) {
        List<Attempt> attempts = run.attempts().stream()
                .map(attempt -> new Attempt(attempt.outcome(), apply(run.test(), attempt.failure())))
                .toList();
        return new TestRun(apply(run.test()), attempts, run.duration());
    }

    private static String simpleName(TestId test) {
        return test.className().substring(test.className().lastIndexOf('.') + 1);
    }

    private static String method(TestId test) {
        return test.name().split("[(\\[]", 2)[0];
    }

    private static String replaceWord(String text, String word, String replacement) {
        if (word.isEmpty() || replacement.isEmpty() || word.equals(replacement)) {
            return text;
        }
        return text.replaceAll("(?<!\\w)" + Pattern.quote(word) + "(?!\\w)", Matcher.quoteReplacement(replacement));
    }
}
