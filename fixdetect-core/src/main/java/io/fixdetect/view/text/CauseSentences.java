package io.fixdetect.view.text;

import static io.fixdetect.view.text.Words.build;
import static io.fixdetect.view.text.Words.count;
import static io.fixdetect.view.text.Words.decimal;
import static io.fixdetect.view.text.Words.number;

import io.fixdetect.model.Blame;
import io.fixdetect.model.Causes;
import io.fixdetect.model.Estimate;
import io.fixdetect.model.Grouping;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Suspect;
import io.fixdetect.model.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Suspects and grouping in plain words. As with {@link Sentences}, whoever shows the results must escape them. */
public final class CauseSentences {
    private static final int LONGEST_SUBJECT = 72;
    private static final int MOST_RELATED = 20;
    private static final double LIKELIER_THAN_NOT = 0.5;

    private CauseSentences() {}

    /** What is worth saying in a list of issues: only what is known. */
    public static List<String> brief(Issue issue) {
        Causes causes = issue.causes();
        List<String> sentences = new ArrayList<>();
        if (causes.introduced().known()) {
            sentences.add(introduced(issue));
        }
        if (causes.ended().filter(Blame::known).isPresent()) {
            sentences.add(ended(issue).orElseThrow());
        }
        if (causes.grouping().symptoms().size() > 1) {
            sentences.add(grouping(issue));
        }
        causes.grouping().related().ifPresent(related -> {
            int others = related.issues().size() - 1;
            sentences.add("Probably related to " + relatedIds(issue).get(0)
                    + (others > 1 ? " and " + number(others - 1) + " more." : "."));
        });
        return sentences;
    }

    public static String introduced(Issue issue) {
        return blame(
                issue.causes().cameBack() ? "Brought back" : "Introduced",
                issue.causes().introduced());
    }

    public static Optional<String> ended(Issue issue) {
        String verb =
                switch (issue.state()) {
                    case FIXED -> "Fixed";
                    case IMPROVED -> "Improved";
                    case WEAKENED -> "Ended";
                    default -> "Possibly fixed";
                };
        return issue.causes().ended().map(blame -> blame(verb, blame));
    }

    private static String blame(String verb, Blame blame) {
        if (blame.known()) {
            Suspect culprit = blame.commits().get(0);
            String subject = culprit.commit().subject();
            return verb + " by " + commit(culprit)
                    + (subject.isEmpty() ? "" : " \"" + Clip.middle(subject, LONGEST_SUBJECT) + "\"")
                    + (culprit.name().isEmpty() || culprit.build().isEmpty() ? "" : " in " + build(culprit.build()))
                    + " (" + Words.confidence(culprit.probability()) + " probable, "
                    + (culprit.basis() == Suspect.Basis.EXPERIMENT ? "by experiment" : "observed") + ").";
        }
        String range = blame.mayBeEarlier()
                ? build(blame.lastBuild()) + " or earlier"
                : Words.builds(blame.firstBuild(), blame.lastBuild());
        return verb + " in " + range + "; "
                + blame.commits().stream()
                        .findFirst()
                        .filter(likeliest -> likeliest.probability() > LIKELIER_THAN_NOT)
                        .map(likeliest -> "probably by " + commit(likeliest) + ", though the runs do not prove it.")
                        .orElse("by which change is not known.");
    }

    /** A short name for a suspect's commit. */
    public static String commit(Suspect suspect) {
        String id = suspect.commit().id();
        if (id.isEmpty()) {
            return "the changes of " + build(suspect.build());
        }
        return (suspect.wholeBuild() ? "the changes up to " : "") + Words.commit(id);
    }

    public static String overlap(Suspect.Overlap overlap) {
        return switch (overlap) {
            case DOCS -> "only documents";
            case NONE -> "nothing that the issue names";
            case NEARBY -> "a file nearby";
            case TRACE -> "a file of the trace";
            case SUBJECT -> "the class under test";
            case TEST -> "the test's file";
            case METHOD -> "a method of the trace or the test";
        };
    }

    /** "observed: failed 0 of 40 runs before, 9 of 31 after". */
    public static String evidence(Suspect suspect) {
        boolean observed = suspect.basis() == Suspect.Basis.OBSERVED;
        return (observed ? "observed" : "experiment") + ": failed "
                + number(suspect.before().failed()) + " of "
                + count(suspect.before().runs(), "run")
                + (observed ? " before, " : " without it, ")
                + number(suspect.after().failed()) + " of "
                + number(suspect.after().runs()) + (observed ? " after" : " with it");
    }

    /** "0.29 (0.16 to 0.47)". */
    public static String degree(Estimate degree) {
        return decimal(degree.value()) + " (" + decimal(degree.low()) + " to " + decimal(degree.high()) + ")";
    }

    public static String grouping(Issue issue) {
        List<Grouping.Symptom> symptoms = issue.causes().grouping().symptoms();
        if (symptoms.size() > 1) {
            return count(symptoms.size(), "symptom") + " that start, fail and stop together beyond chance.";
        }
        boolean decided = symptoms.get(0).reasons().stream()
                .anyMatch(reason -> reason.build().isEmpty());
        if (decided) {
            return "Its failures were put together by a decision.";
        }
        return issue.tests().size() == 1
                ? "One symptom, in one test."
                : "The same symptom in " + count(issue.tests().size(), "test") + ".";
    }

    /** Why a symptom is where it is. */
    public static String symptom(Grouping.Symptom symptom) {
        StringBuilder text = new StringBuilder(count(symptom.failures(), "failure") + " in "
                + count(symptom.tests().size(), "test") + ".");
        symptom.reasons().forEach(reason -> text.append(' ').append(reason(reason)));
        return text.toString();
    }

    private static String reason(Grouping.Reason reason) {
        String when = " after " + build(reason.build()) + ": ";
        return switch (reason.kind()) {
            case FAILS_TOGETHER -> "Joined " + reason.other() + when + shared(reason.shared()) + ".";
            case PARTED -> "Parted from " + reason.other() + when + shared(reason.shared()) + ".";
            case DIFFERENT_LIFE ->
                "Split from " + reason.other() + when + "they look alike, but start or stop at different times; "
                        + shared(reason.shared()) + ".";
            case CONFIRMED_CAUSE -> "Holds the issues that experiments traced to " + reason.other() + ".";
            case USER_MERGED -> "A user merged " + reason.other() + " into it.";
            case USER_SPLIT -> "A user split it from " + reason.other() + ".";
        };
    }

    private static String shared(Tally shared) {
        return "both failed in " + number(shared.failed()) + " of the " + count(shared.runs(), "build")
                + " in which either did";
    }

    public static String related(Grouping.Related related) {
        return count(related.issues().size(), "issue") + " first and last failed in the same builds, and are alike"
                + (related.likenesses().isEmpty() ? "" : " in " + String.join(", ", related.likenesses()))
                + ". That is too little to merge them.";
    }

    /** The first few of the other issues that are probably related. */
    public static List<String> relatedIds(Issue issue) {
        return issue.causes().grouping().related().map(Grouping.Related::issues).orElse(List.of()).stream()
                .filter(id -> !id.equals(issue.id()))
                .limit(MOST_RELATED)
                .toList();
    }
}
