package io.fixdetect.view.text;

import static io.fixdetect.view.text.Words.count;
import static io.fixdetect.view.text.Words.number;

import io.fixdetect.causal.Reruns;
import io.fixdetect.model.Tally;
import io.fixdetect.model.Verification;

/** A check of a fix by reruns, in words, which hold users' text as it is. */
public record VerificationText(Verification verification) {

    /** "Fix confirmed". */
    public String headline() {
        return switch (verification.verdict()) {
            case CONFIRMED -> "Fix confirmed";
            case REFUTED -> "Fix refuted";
            case INCONCLUSIVE -> "Inconclusive";
            case NOT_RUN -> "Tests not run";
        };
    }

    /** "reruns confirmed a fix at 9f2c1e7". */
    public String tag() {
        String outcome =
                switch (verification.verdict()) {
                    case CONFIRMED -> "reruns confirmed a fix";
                    case REFUTED -> "reruns refuted a fix";
                    case INCONCLUSIVE -> "reruns were inconclusive";
                    case NOT_RUN -> "tests did not rerun";
                };
        return verification.code().commit().isEmpty() ? outcome : outcome + " at " + code();
    }

    public String time() {
        return Words.minute(verification.time());
    }

    /** The runs, and what they do and do not show. */
    public String why() {
        String detail = verification.detail().isEmpty() ? "" : " " + Words.sentence(verification.detail());
        boolean ran = verification.after().runs() > 0
                || (verification.isControlled() && verification.before().runs() > 0);
        return ((ran ? runs() : "") + detail + meaning()).strip();
    }

    /** "it failed in 13 of 40 reruns without 9f2c1e7, and in none of 40 with it". */
    String comparison() {
        Verification.Code code = verification.code();
        return "it failed in " + number(verification.before().failed()) + " of "
                + count(verification.before().runs(), "rerun")
                + (code.againstParent() ? " without " + code() : " at " + Words.commit(code.control()))
                + ", and in none of " + number(verification.after().runs())
                + (code.againstParent() ? " with it" : " at " + code());
    }

    private String code() {
        Verification.Code code = verification.code();
        return Words.commit(code.commit()) + (code.modified() ? " with uncommitted changes" : "");
    }

    private String runs() {
        Tally before = verification.before();
        String after = "It failed " + number(verification.after().failed()) + " of "
                + count(verification.after().runs(), "rerun") + " with the fix"
                + (verification.code().commit().isEmpty() ? "" : " (" + code() + ")");
        String other = number(before.failed()) + " of " + number(before.runs());
        if (before.runs() == 0) {
            return after + ".";
        }
        return verification.isControlled()
                ? after + ", and " + other + " without it ("
                        + Words.commit(verification.code().control()) + ")."
                : after + ". In CI, it failed " + other + " runs after its first failure.";
    }

    private String meaning() {
        return switch (verification.verdict()) {
            // A store may hold confirmations that had no control.
            case CONFIRMED ->
                " With " + Words.confidence(verification.confidence()) + " confidence, the rate has dropped"
                        + (verification.isControlled() ? "" : ", if it used to fail as often on that machine as in CI")
                        + "; it is now under "
                        + Words.percent(Reruns.rateRuledOut(verification.after().runs(), verification.confidence()))
                        + ".";
            case INCONCLUSIVE -> whyCleanRunsProveNothing();
            case NOT_RUN -> " A test that does not run proves nothing.";
            case REFUTED -> "";
        };
    }

    private String whyCleanRunsProveNothing() {
        if (!verification.isControlled()) {
            return verification.after().runs() == 0
                    ? ""
                    : " Clean runs alone confirm no fix, since the failure may be rarer on this machine than in CI.";
        }
        return verification.before().failed() == 0 && verification.before().runs() > 0
                ? " It did not show without the fix either, so the clean runs prove nothing. The failure may need the other tests or the load of CI."
                : "";
    }

    public String summary() {
        return headline() + ". " + why();
    }

    public String text() {
        return Printable.line(summary());
    }
}
