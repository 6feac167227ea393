package io.jenkins.plugins.fixdetect.config;

import hudson.util.FormValidation;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** Validates a form's field by the very code that would refuse its value. */
@Restricted(NoExternalUse.class)
public final class FieldChecks {
    private static final int MOST_IN_A_BUDGET = 100_000;

    private FieldChecks() {}

    @SuppressWarnings("ReturnValueIgnored") // Only whether it throws matters.
    public static FormValidation passes(Supplier<?> check) {
        try {
            check.get();
            return FormValidation.ok();
        } catch (NumberFormatException e) {
            return FormValidation.error("Not a number");
        } catch (IllegalArgumentException e) {
            return FormValidation.error(e.getMessage());
        }
    }

    static Pattern pattern(String regex) {
        try {
            return Pattern.compile(regex);
        } catch (PatternSyntaxException e) {
            throw new IllegalArgumentException("'" + regex + "' is no regular expression: " + e.getDescription(), e);
        }
    }

    static int notNegative(int number) {
        if (number < 0) {
            throw new IllegalArgumentException("a number of builds cannot be negative: " + number);
        }
        return number;
    }

    /** Of runs or minutes. */
    public static int budget(int number) {
        if (number < 1 || number > MOST_IN_A_BUDGET) {
            throw new IllegalArgumentException("a budget must be from 1 to " + MOST_IN_A_BUDGET + ", not " + number);
        }
        return number;
    }
}
