package io.fixdetect.action.ticket;

import io.fixdetect.model.Failure;
import io.fixdetect.model.Issue;
import io.fixdetect.model.TestId;
import io.fixdetect.view.text.CauseSentences;
import io.fixdetect.view.text.CostText;
import io.fixdetect.view.text.IssueSentences;
import io.fixdetect.view.text.NextStep;
import io.fixdetect.view.text.PollutionText;
import io.fixdetect.view.text.Printable;
import io.fixdetect.view.text.Sentences;
import io.fixdetect.view.text.WeakeningText;
import io.fixdetect.view.text.Words;
import java.util.stream.Collectors;

/** What tickets and their comments say. */
final class TicketText {
    private static final int MOST_TESTS = 10;
    private static final int MOST_SUSPECTS = 3;
    private static final int MOST_JOBS = 3;

    private TicketText() {}

    static String title(Issue issue) {
        if (issue.tests().size() != 1) {
            return Printable.line(
                    issue.title() + " (" + Words.count(issue.tests().size(), "test") + ")");
        }
        TestId test = issue.tests().get(0);
        return Printable.line(issue.title().contains(test.name()) ? issue.title() : issue.title() + " (" + test + ")");
    }

    static Message description(Issue issue) {
        Message message = new Message().sentence(Sentences.why(issue)).sentence(String.join(" ", CostText.of(issue)));
        if (issue.jobs().size() > 1) {
            issue.jobs().stream()
                    .limit(MOST_JOBS)
                    .forEach(part -> message.sentence("It is " + Sentences.inJob(part) + "."));
        }
        if (!issue.owners().isEmpty()) {
            message.sentence("It belongs to " + Words.some(issue.owners(), MOST_JOBS) + ".");
        }
        int more = issue.tests().size() - MOST_TESTS;
        message.heading("Tests")
                .code(issue.tests().stream()
                                .limit(MOST_TESTS)
                                .map(TestId::value)
                                .collect(Collectors.joining("\n"))
                        + (more > 0 ? "\nand " + Words.number(more) + " more" : ""))
                .heading("Suspects")
                .sentence(CauseSentences.introduced(issue));
        issue.triage()
                .pollution()
                .ifPresent(found -> message.sentence("Its cause is known: " + new PollutionText(found).cause() + "."));
        issue.causes().introduced().commits().stream()
                .filter(suspect -> !suspect.commit().id().isEmpty())
                .limit(MOST_SUSPECTS)
                .forEach(
                        suspect -> message.sentence("The probability is " + Words.blame(suspect.probability()) + " for "
                                + CauseSentences.commit(suspect)
                                + (suspect.commit().subject().isEmpty()
                                        ? ""
                                        : " \"" + suspect.commit().subject() + "\"")
                                + ". " + CauseSentences.evidence(suspect, issue.timeline())));
        Failure failure = issue.sample();
        return message.heading("Latest failure")
                .sentence("It last failed in build " + Words.build(issue.lastFailedBuild()) + ".")
                .code(
                        failure.trace().contains(failure.message())
                                        && !failure.trace().isBlank()
                                ? failure.trace()
                                : (failure.type() + " " + failure.message() + "\n" + failure.trace()).strip())
                .link("Open that build", issue.lastFailedUrl())
                .heading("To reproduce it")
                .code(NextStep.reproduce(issue))
                .sentence("This is fixdetect issue " + issue.id()
                        + ". The ticket closes by itself once a fix is confirmed."
                        + " If you close it first, that is taken as a claim, which is then confirmed or refuted here.");
    }

    static Message fixed(String lead, Issue issue) {
        Message message = new Message().ours(lead).sentence(Sentences.why(issue));
        IssueSentences.statistics(issue).forEach(message::sentence);
        CauseSentences.ended(issue).ifPresent(message::sentence);
        return message.sentence(
                "In all, it has cost " + CostText.phrase(issue.costs().total()) + ".");
    }

    static Message failing(String lead, Issue issue) {
        Message message = new Message().ours(lead).sentence(Sentences.why(issue));
        if (issue.causes().cameBack()) {
            message.sentence(CauseSentences.introduced(issue));
        }
        return message.link("Open the latest failure", issue.lastFailedUrl())
                .ours("To reproduce it:")
                .code(NextStep.reproduce(issue));
    }

    /** For an issue that has stopped failing without being fixed. */
    static Message quiet(String lead, Issue issue) {
        Message message = new Message().ours(lead).sentence(Sentences.why(issue));
        WeakeningText.of(issue)
                .ifPresent(weakening -> message.sentence(weakening.summary()).code(weakening.patch()));
        return message;
    }
}
