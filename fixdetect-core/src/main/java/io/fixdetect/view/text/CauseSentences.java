package io.fixdetect.view.text;

import static io.fixdetect.view.text.Words.build;
import static io.fixdetect.view.text.Words.count;
import static io.fixdetect.view.text.Words.decimal;
import static io.fixdetect.view.text.Words.number;

import io.fixdetect.causal.Measure;
import io.fixdetect.model.Blame;
import io.fixdetect.model.BuildList;
import io.fixdetect.model.Causes;
import io.fixdetect.model.Estimate;
import io.fixdetect.model.Grouping;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.model.Suspect;
import io.fixdetect.model.Tally;
import io.fixdetect.model.Timeline;
import io.fixdetect.view.summary.OwnEvents;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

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
            sentences.add(whereEnded(issue).orElseThrow());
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
        Blame rise = issue.causes().introduced();
        String verb =
                switch (rise.step()) {
                    case CAME_BACK -> "Brought back";
                    case GOT_WORSE -> "Made worse";
                    case BEGAN_OR_GOT_WORSE -> (issue.causes().cameBack() ? "Restarted" : "Started") + " or made worse";
                    default -> "Introduced";
                };
        return blame(verb, rise) + (rise.step() == Blame.Step.CAME_BACK ? beforeVerdict(issue, rise) : "");
    }

    /** Or it would seem to contradict the timeline. */
    private static String beforeVerdict(Issue issue, Blame rise) {
        BuildList builds = issue.timeline().buildList();
        String from = rise.culprit()
                .map(Suspect::build)
                .filter(build -> !build.isEmpty())
                .orElse(rise.firstBuild());
        return OwnEvents.latestStop(issue)
                .filter(fix -> builds.indexOf(from) <= builds.indexOf(fix.build()))
                .map(fix ->
                        " A flake can take many runs to show, so it may have been back when the fix was confirmed in "
                                + build(fix.build()) + ".")
                .orElse("");
    }

    /** Where the fix is and, since that is another build, where it was confirmed. */
    public static Optional<String> ended(Issue issue) {
        String confirmed = OwnEvents.latestStop(issue)
                .filter(unused -> issue.state() == State.FIXED)
                .map(event -> " The fix was confirmed in " + build(event.build()) + ", once enough runs "
                        + (issue.fixEvidence().reruns().isPresent() ? "and reruns " : "") + "had passed.")
                .orElse("");
        return whereEnded(issue).map(sentence -> sentence + confirmed);
    }

    private static Optional<String> whereEnded(Issue issue) {
        String verb =
                switch (issue.state()) {
                    case FIXED -> "Fixed";
                    case IMPROVED -> "Improved";
                    case WEAKENED -> "Ended";
                    default -> "Possibly fixed";
                };
        return issue.causes()
                .ended()
                .map(blame -> blame(blame.step() == Blame.Step.IMPROVED ? "Improved" : verb, blame));
    }

    private static String blame(String verb, Blame blame) {
        if (blame.known()) {
            Suspect culprit = blame.commits().get(0);
            String subject = culprit.commit().subject();
            return verb + " by " + commit(culprit)
                    + (subject.isEmpty() ? "" : " \"" + Clip.middle(subject, LONGEST_SUBJECT) + "\"")
                    + (culprit.name().isEmpty() || culprit.build().isEmpty() ? "" : " in " + build(culprit.build()))
                    + ", with " + Words.blame(culprit.probability()) + " probability"
                    + (culprit.basis() == Suspect.Basis.EXPERIMENT ? ", as reruns showed." : ".");
        }
        String range = blame.mayBeEarlier()
                ? build(blame.lastBuild()) + " or earlier"
                : Words.builds(blame.firstBuild(), blame.lastBuild());
        return verb + " in " + range
                + blame.commits().stream()
                        .findFirst()
                        .filter(likeliest -> likeliest.probability() > LIKELIER_THAN_NOT)
                        .map(likeliest -> ", probably by " + commit(likeliest) + ", though the runs do not prove it.")
                        .orElse(". The builds do not show which change did it.");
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

    /** "It failed in 0 of the 40 runs before #12, and in 9 of the next 31." */
    public static String evidence(Suspect suspect, Timeline timeline) {
        Tally before = suspect.before();
        Tally after = suspect.after();
        if (suspect.basis() == Suspect.Basis.EXPERIMENT) {
            return "It failed in " + number(before.failed()) + " of " + count(before.runs(), "rerun")
                    + " without this change, and in " + number(after.failed()) + " of " + number(after.runs())
                    + " with it.";
        }
        if (before.runs() == 0 || after.runs() == 0) {
            return "There are too few builds to say what this change did.";
        }
        // Of the passes before the first failure only the number is kept, so their side of a change is an estimate.
        if (suspect.build().isEmpty() || timeline.buildList().indexOf(suspect.build()) < timeline.start()) {
            return "It failed in " + number(before.failed()) + " of about " + count(before.runs(), "run")
                    + " before this change, and in " + number(after.failed()) + " of about " + number(after.runs())
                    + " after it.";
        }
        return "It failed in " + number(before.failed()) + " of the " + count(before.runs(), "run") + " before "
                + build(suspect.build()) + ", and in "
                + number(after.failed()) + " of the next " + number(after.runs()) + ".";
    }

    /** "0.29 (0.16 to 0.47)". */
    public static String degree(Estimate degree) {
        return decimal(degree.value()) + " (" + decimal(degree.low()) + " to " + decimal(degree.high()) + ")";
    }

    /** For the statistics: the degree of the likeliest commit behind each step, where there are runs to measure it by. */
    public static List<String> degrees(Issue issue, Measure measure) {
        return Stream.concat(Stream.of(issue.causes().introduced()), issue.causes().ended().stream())
                .flatMap(blame -> blame.commits().stream().limit(1))
                .filter(suspect ->
                        suspect.before().runs() > 0 && suspect.after().runs() > 0)
                .map(suspect -> "The error-causing degree of " + commit(suspect)
                        + ", which is how strongly the failures depend on that code, is " + degree(suspect.degree())
                        + " by the measure '" + measure.id() + "'.")
                .toList();
    }

    public static String grouping(Issue issue) {
        List<Grouping.Symptom> symptoms = issue.causes().grouping().symptoms();
        if (symptoms.size() > 1) {
            return "It shows as " + symptoms.size()
                    + " different failures. They come and go together, so they probably have one cause.";
        }
        boolean decided = symptoms.get(0).reasons().stream()
                .anyMatch(reason -> reason.build().isEmpty());
        if (decided) {
            return "Its failures were put together by a decision.";
        }
        return issue.tests().size() == 1
                ? "It always fails in the same way, in one test."
                : "It fails in the same way in " + count(issue.tests().size(), "test") + ".";
    }

    /** Why a symptom is where it is. */
    public static String symptom(Grouping.Symptom symptom) {
        StringBuilder text = new StringBuilder("This has failed " + count(symptom.failures(), "time") + " in "
                + count(symptom.tests().size(), "test") + ".");
        symptom.reasons().forEach(reason -> text.append(' ').append(reason(reason)));
        return text.toString();
    }

    private static String reason(Grouping.Reason reason) {
        String when = build(reason.build());
        return switch (reason.kind()) {
            case FAILS_TOGETHER ->
                "It fails together with " + reason.other() + ", so they became one issue after " + when + ": "
                        + shared(reason.shared()) + ".";
            case PARTED ->
                "It was one issue with " + reason.other() + " until " + when
                        + ", when their runs no longer pointed to one cause.";
            case DIFFERENT_LIFE ->
                "It looks like " + reason.other()
                        + ", but they start or stop at different times, so they became two issues after " + when + ": "
                        + shared(reason.shared()) + ".";
            case CONFIRMED_CAUSE -> "It holds the issues that experiments traced to " + reason.other() + ".";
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
