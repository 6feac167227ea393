package io.fixdetect.symptom;

import io.fixdetect.symptom.text.Masks;
import io.fixdetect.symptom.text.Strings;
import io.fixdetect.symptom.trace.FailureText;
import io.fixdetect.symptom.trace.Messages;
import io.fixdetect.symptom.trace.ThrownException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the element, request or condition that a failure says it was waiting for. */
final class WaitTargets {
    /** Playwright prints its call log below the message and the compared values. */
    private static final int LINES_SEARCHED = 30;

    private static final int MAX_LENGTH = 200;

    /** The first group of each is the target. */
    private static final List<Pattern> FORMATS = List.of(
            // Playwright
            Pattern.compile("^(?:Locator: *+|(?:- )?waiting for (?=[\\w.]++\\(|selector |event |navigation ))(.*)"),
            Pattern.compile("^(?:- )?navigating to (\"[^\"]*+\")"),
            // Selenium, Selenide and WebdriverIO
            Pattern.compile("Expected condition failed: waiting for (.*?)(?:\\. Current| \\(tried for|$)"),
            Pattern.compile("Unable to locate element: (\\{[^{}]*+}|[^;]*+)"),
            Pattern.compile("^Waiting for element to be located (.*)"),
            Pattern.compile("^Element (?:not found|should [a-z ]++)[^{]*+(\\{[^{}]*+})"),
            Pattern.compile("element (\\(\".*?\"\\) still [a-z ]+?) after|element with selector (\"[^\"]*+\")"),
            // Cypress
            Pattern.compile("Expected to find (?:element|content): (`[^`]*+`|'[^']*+')"),
            Pattern.compile("to the route: (`[^`]*+`)"),
            Pattern.compile("Timed out retrying[^:]*+: (?:expected '<([^<>.]*+)|(`cy\\.\\w++))"),
            // Puppeteer, Testing Library and Capybara
            Pattern.compile("Waiting for selector (`[^`]*+`)"),
            Pattern.compile(
                    "Unable to find ((?:an? [a-z ]*?(?:element|label)|role=|(?:visible )?"
                            + "(?:css|xpath|link|button|field|select|option|checkbox)\\b).*?)(?:\\. This could| that is not|$)"),
            // Awaitility
            Pattern.compile("Condition with alias ('[^']*+')"));

    /** How a project's own waits introduce their target. */
    private static final String WAITING = "(?i)\\b(?:waiting (?:for|on|until)|(?:not|didn't|never|failed to) "
            + "(?:reach(?:ed)?|bec[oa]me))(?: condition)?:? ";

    private static final Pattern QUOTED_TARGET =
            Pattern.compile(WAITING + "(?:[a-z]++ ){0,4}+(\"[^\"]*+\"|'[^']*+'|`[^`]*+`)");

    /** Ends where the message may turn to the time limit, or to the state that was found. */
    private static final Pattern PLAIN_TARGET = Pattern.compile(WAITING
            + "((?:(?!(?:after|with(?:in)?|in|on|at|from|of|for|but|last|current(?:ly)?|still|got|was|is)\\b)"
            + "\\w++(?: |$|(?=[.,;:!]))){1,8}+)");

    private WaitTargets() {}

    /** Masked, or the empty string. */
    static String in(FailureText text, ThrownException root) {
        List<String> head =
                text.lines().stream().limit(LINES_SEARCHED).map(String::strip).toList();
        String message = Strings.before(root.message(), '\n');
        for (Pattern format : FORMATS) {
            for (String line : head) {
                Matcher target = format.matcher(line);
                if (target.find()) {
                    return masked(target);
                }
            }
            Matcher target = format.matcher(message);
            if (target.find()) {
                return masked(target);
            }
        }
        Matcher quoted = QUOTED_TARGET.matcher(message);
        if (quoted.find()) {
            return masked(quoted);
        }
        Matcher plain = PLAIN_TARGET.matcher(message);
        return plain.find() ? String.join(" ", Messages.words(plain.group(1))) : "";
    }

    private static String masked(Matcher target) {
        String found = target.group(1) == null ? target.group(2) : target.group(1);
        return Strings.abbreviate(Masks.apply(found), MAX_LENGTH);
    }
}
