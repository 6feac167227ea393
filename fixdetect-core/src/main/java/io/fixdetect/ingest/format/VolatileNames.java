package io.fixdetect.ingest.format;

import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Takes out of a test's name what differs in every run. Values that merely look random, such as {@code 0xDEADBEEF} or
 * {@code /tmp/a.txt}, are parameters and stay.
 */
public final class VolatileNames {
    /** The hint is in every match, and is far cheaper to look for. The pattern's first group is kept. */
    private record Rule(String hint, Pattern pattern, String placeholder) {
        Rule(String hint, String regex, String placeholder) {
            this(hint, Pattern.compile(regex), placeholder);
        }
    }

    private static final String ADDRESS = "<address>";
    private static final String FOLDER = "<tmp>";

    /** A name with the digits or letters that mktemp and its like make up. */
    private static final String MADE_UP =
            "(?:tmp\\.?\\w{6,12}+|(?=[\\w.-]{0,80}\\d{4})[\\w.-]++|[\\w.-]{1,40}[-_.](?=[a-zA-Z0-9]{0,11}[A-Z0-9])[a-zA-Z0-9]{6,12}+)(?![\\w.-])";

    private static final List<Rule> RULES = List.of(
            // Ruby's and Python's objects, Go's heap, and the JVM's lambdas.
            new Rule("0x", "(\\w:| at )0x\\p{XDigit}{8,16}+(?=[>\\s;,:])", ADDRESS),
            new Rule("0x", "()\\b0x(?:c0|140)[0-9a-f]{8}\\b", ADDRESS),
            new Rule("$Lambda", "(\\$Lambda)[$\\d]*+/(?:0x)?\\p{XDigit}++(?:@\\p{XDigit}++)?", ADDRESS),
            // Object.toString(), but not a mail address or a package's revision.
            new Rule("@", "((?:[A-Z][\\w$]{0,200}+;?)@)[0-9a-f]{5,8}+(?![\\w.-])", ADDRESS),
            new Rule("pytest-of-", "()(?:/[\\w.-]++){0,8}/pytest-of-[^/\\s]++/pytest-\\d++(?:/popen-gw\\d++)?", FOLDER),
            new Rule("/tmp/", "()(?:/private|/var)?/tmp/" + MADE_UP, FOLDER),
            new Rule("/var/folders/", "()(?:/private)?/var/folders/[^/\\s]++/[^/\\s]++/T(?:/" + MADE_UP + ")?", FOLDER),
            new Rule("\\Temp\\", "()\\b[A-Z]:(?:\\\\[\\w.~ -]++){0,8}\\\\Temp\\\\" + MADE_UP, FOLDER),
            // Only the versions that are drawn at random.
            new Rule(
                    "-",
                    "()\\b\\p{XDigit}{8}-\\p{XDigit}{4}-[47]\\p{XDigit}{3}-[89abAB]\\p{XDigit}{3}-\\p{XDigit}{12}\\b",
                    "<id>"),
            // The ports that the system hands out.
            new Rule(":", "((?:localhost|127\\.0\\.0\\.1):)(?:3[3-9]|[45]\\d|6[0-4])\\d{3}\\b", "<port>"));

    /** Whatever a rule matches has one of these or "0x", and most names have none. */
    private static final char[] SIGNS = {'-', '/', ':', '@'};

    private VolatileNames() {}

    /** Tests that get one name this way are numbered. */
    static List<TestRun> maskAll(List<TestRun> runs) {
        Map<TestId, Integer> counts = new HashMap<>();
        return ChangedRuns.of(runs, run -> {
            TestId masked = mask(run.test());
            return masked.equals(run.test())
                    ? run
                    : run.withTest(RepeatedNames.numbered(masked, counts.merge(masked, 1, Integer::sum)));
        });
    }

    public static TestId mask(TestId test) {
        String name = test.value();
        if (!hasSign(name)) {
            return test;
        }
        for (Rule rule : RULES) {
            if (name.contains(rule.hint)) {
                name = rule.pattern.matcher(name).replaceAll("$1" + rule.placeholder);
            }
        }
        return name.equals(test.value()) ? test : new TestId(name);
    }

    private static boolean hasSign(String name) {
        for (char sign : SIGNS) {
            if (name.indexOf(sign) >= 0) {
                return true;
            }
        }
        return name.contains("0x");
    }
}
