package io.fixdetect.view.text;

import io.fixdetect.model.Issue;
import io.fixdetect.model.Pollution;

/**
 * What someone should do about an issue now.
 *
 * @param command for a shell; empty if there is nothing to run
 */
public record NextStep(String sentence, String command) {
    /** A budget of runs that a person would not wait for. */
    private static final int LONG_WAIT = 20;

    public static NextStep of(Issue issue) {
        return switch (issue.state()) {
            case OPEN, IMPROVED, REOPENED ->
                issue.triage().pollution().isPresent() || Reproduction.of(issue).isPresent()
                        ? new NextStep(
                                "Reproduce it and fix it. End the commit message with the line \"Fixes-Flake: "
                                        + issue.id() + "\".",
                                reproduce(issue))
                        : new NextStep("Fix it, and then say so, which starts the confirmation.", claim(issue));
            case CONFIRMING ->
                issue.fixEvidence().weakening().isPresent()
                        ? new NextStep("Restore the test, since a weakened one cannot confirm a fix.", "")
                        : issue.cleanRunsNeeded() < LONG_WAIT
                                ? new NextStep("Nothing needs doing: the next builds will decide.", "")
                                : new NextStep(
                                        "Wait for more builds, or confirm the fix now by rerunning its tests with your test command.",
                                        verify(issue, " --until-fixed"));
            case WEAKENED -> new NextStep("Restore the test, or accept the change as the fix.", claim(issue));
            case NOT_RUN ->
                new NextStep(
                        "Run its tests again. If one was renamed, say so; if it was removed, nothing needs doing.",
                        "fixdetect rename OLD_TEST NEW_TEST");
            case DORMANT -> new NextStep("Nothing needs doing unless it fails again.", "");
            case FIXED -> new NextStep("Nothing needs doing. It reopens by itself if it fails again.", "");
        };
    }

    /** The shell command that shows the failure, or one with gaps to fill in where its test's runner is not known. */
    public static String reproduce(Issue issue) {
        return issue.triage()
                .pollution()
                .map(Pollution::command)
                .or(() -> Reproduction.of(issue))
                .orElseGet(() -> verify(issue, ""));
    }

    private static String claim(Issue issue) {
        return "fixdetect claim " + issue.id();
    }

    private static String verify(Issue issue, String options) {
        return "fixdetect verify " + issue.id() + options + " --reports REPORTS -- TEST_COMMAND";
    }

    /** Whether the command is one of ours, which needs the store. Jenkins has buttons for those. */
    public boolean needsStore() {
        return command.startsWith("fixdetect ");
    }
}
