package io.fixdetect.view.text;

import io.fixdetect.gate.GateReplay;
import io.fixdetect.model.Evidence;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Suspect;
import io.fixdetect.model.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Whose a failure is, why, and what to do next. As with {@link Sentences}, whoever shows the results must escape them. */
public final class GateSentences {
    private static final double SURE = 0.9;
    private static final double LIKELIER_THAN_NOT = 0.5;
    private static final int LONGEST_SUBJECT = 72;

    /** Where the rate would have given more failures than this since the last, it no longer describes the test. */
    private static final double UNUSUAL_SILENCE = 3;

    private GateSentences() {}

    /** "Not yours: this failure has hit 9 of the last 60 builds, and the test passed on rerun 1." */
    public static String explain(Finding finding, boolean main) {
        Evidence evidence = finding.evidence();
        if (finding.verdict() == Finding.Verdict.MUTED && !finding.passedOnRetry()) {
            return "It stops no build while its issue is muted."
                    + (evidence.probability() < SURE
                            ? ""
                            : " But this change has probably caused it (" + Words.blame(evidence.probability()) + ").");
        }
        if (main && evidence.origin().isPresent()) {
            return "Still broken: it has failed " + Words.count(evidence.inARow(), "build") + " in a row, "
                    + since(evidence.origin().get())
                    + (evidence.origin().get().suspect().isPresent()
                            ? ". Repair or revert that change."
                            : ". Look for the cause in what changed with that build.");
        }
        return switch (evidence.reason()) {
            case FLAKED_LATELY -> "Not yours: " + hits(evidence, main) + ".";
            case FLAKED_IN_OTHER_TESTS -> "Not yours: " + hits(evidence, main) + ", each time in another test.";
            case PASSED_TOO -> passedToo(finding, main);
            case BASE_FAILS ->
                "Not yours: the code without this change failed in the same way in all "
                        + Words.count(evidence.onBase().runs(), "run") + "."
                        + (finding.verdict() == Finding.Verdict.KNOWN_FLAKY
                                ? " " + Words.sentence(hits(evidence, main))
                                : " Check the machine and the main branch.");
            case BROKEN_ON_MAIN ->
                "Not yours: the main branch failed in this way before this change, "
                        + since(evidence.origin().orElseThrow()) + ". Update the branch once that is repaired.";
            case CHANGED_TEST_FLAKES ->
                whose(evidence) + ": the change "
                        + (evidence.testChange() == Evidence.TestChange.ADDED
                                ? "adds this test"
                                : "edits this test's file")
                        + ", and the test failed " + evidence.attempts().failed() + " of "
                        + Words.count(evidence.attempts().runs(), "attempt") + ". Make it pass every time.";
            case NEVER_SEEN ->
                unexcused(
                        "no other build has had this failure"
                                + (finding.variant().isEmpty() ? "" : " in this variant"),
                        evidence);
            case NEVER_FLAKED ->
                unexcused(
                        evidence.lately().failed() == 0
                                        && finding.verdict() == Finding.Verdict.NEW
                                        && evidence.inARow() > 1
                                ? "this branch has had this failure in " + Words.count(evidence.inARow(), "build")
                                        + " in a row"
                                : "this failure has come before, but never as a flake",
                        evidence);
            case FAILS_WITH_OTHER_TESTS ->
                unexcused("the test passed alone, but failed each time with the other tests", evidence)
                        + " It may be a flake, or an earlier test may leave state behind.";
            case LONG_SILENT ->
                unexcused(
                        "this failure last came "
                                + Words.count(evidence.lately().runs(), "build") + " ago",
                        evidence);
            case LASTS ->
                unexcused(
                        "the test is flaky, but has now failed " + Words.count(evidence.inARow(), "build")
                                + " in a row",
                        evidence);
            case CHANGE_LIKELY ->
                unexcused(hits(evidence, main) + ", but this change may have caused it this time", evidence);
            case NO_RERUN_PASSED ->
                unexcused(hits(evidence, main) + ", but it is excused only if a rerun passes", evidence);
            case OTHER_ASSERTION -> unexcused("the test is flaky, but at another assertion", evidence);
            case WAS_FIXED -> unexcused("this failure had been fixed", evidence);
        };
    }

    private static String hits(Evidence evidence, boolean main) {
        Tally lately = evidence.lately();
        int failed = main ? evidence.latelyWithStreak() : lately.failed();
        return lately.runs() == 1
                ? "the last build had this failure too"
                : "this failure has hit " + Words.number(failed) + " of the last "
                        + Words.count(lately.runs(), "build")
                        + (failed == lately.failed() && evidence.silence() * lately.rate() > UNUSUAL_SILENCE
                                ? ", though none of the last " + Words.number(evidence.silence())
                                : "");
    }

    private static String since(Evidence.Origin origin) {
        return "since " + Words.build(origin.build())
                + origin.suspect()
                        .map(commit -> ", probably by " + Words.commit(commit.id())
                                + (commit.subject().isEmpty()
                                        ? ""
                                        : " \"" + Clip.middle(commit.subject(), LONGEST_SUBJECT) + '"'))
                        .orElse("");
    }

    private static String passedToo(Finding finding, boolean main) {
        Evidence evidence = finding.evidence();
        Tally attempts = evidence.attempts();
        int passes = attempts.runs() - attempts.failed();
        String passed = "the test passed "
                + (passes > 1 || evidence.testChange() != Evidence.TestChange.NONE
                        ? passes + " of " + Words.count(attempts.runs(), "attempt")
                        : evidence.reruns() == 0 ? "on a retry" : "on rerun " + evidence.reruns());
        if (evidence.probability() >= LIKELIER_THAN_NOT) {
            // The code without the change has not been run, so the flake may be an old one that nobody had seen.
            return "Possibly yours: " + passed
                    + contact(evidence).map(touches -> ", but " + touches).orElse("")
                    + ". It does not stop the build, but check that the change has not made it flaky.";
        }
        return evidence.lately().failed() > 0
                ? "Not yours: " + hits(evidence, main) + ", and " + passed + "."
                : "Probably not yours: " + passed + ", so this is a flake that was not known.";
    }

    private static String unexcused(String history, Evidence evidence) {
        List<String> facts = new ArrayList<>();
        contact(evidence).ifPresent(facts::add);
        if (evidence.attempts().runs() > 1) {
            facts.add("the test failed "
                    + (evidence.attempts().runs() == 2
                            ? "both"
                            : "all " + evidence.attempts().runs()) + " attempts");
        } else if (evidence.reruns() > 0) {
            facts.add("its reruns gave no result");
        }
        if (evidence.onBase().failed() < evidence.onBase().runs()) {
            Tally base = evidence.onBase();
            facts.add(
                    base.failed() == 0
                            ? "it passed without the change"
                            : "it passed " + (base.runs() - base.failed()) + " of " + base.runs()
                                    + " runs without the change");
        }
        String last = facts.isEmpty() ? "" : facts.remove(facts.size() - 1);
        String more = last.isEmpty()
                ? ""
                : " " + Words.sentence(facts.isEmpty() ? last : String.join(", ", facts) + ", and " + last);
        return whose(evidence) + ": " + history + "." + more + " " + nextStep(evidence);
    }

    private static Optional<String> contact(Evidence evidence) {
        return evidence.testChange() == Evidence.TestChange.ADDED
                ? Optional.of("the change adds this test")
                : evidence.overlap()
                        .filter(overlap -> overlap.compareTo(Suspect.Overlap.TRACE) >= 0)
                        .map(overlap -> "the change touches " + CauseSentences.overlap(overlap));
    }

    private static String whose(Evidence evidence) {
        double probability = evidence.probability();
        if (probability < LIKELIER_THAN_NOT) {
            return "Undecided";
        }
        return (probability >= SURE ? "Yours (" : "Probably yours (") + Words.blame(probability) + ")";
    }

    private static String nextStep(Evidence evidence) {
        if (evidence.probability() >= SURE) {
            return "Fix it.";
        }
        return evidence.attempts().runs() == 1 || (evidence.probability() < LIKELIER_THAN_NOT && evidence.reruns() == 0)
                ? "Run it again, and fix it unless it passes."
                : "Look for the cause in the change first.";
    }

    /** What a gate would have done to a history, one paragraph to an entry. */
    public static List<String> replay(GateReplay replay) {
        List<String> sentences = new ArrayList<>();
        long red = replay.redBuilds();
        sentences.add(
                red == 0
                        ? "No build was red, so the gate would have turned none green."
                        : "The gate would have turned " + Words.number(replay.turnedGreen()) + " of "
                                + Words.count(red, "red build") + " green ("
                                + Words.percent((double) replay.turnedGreen() / red) + ").");
        if (replay.heldByMissingResults() > 0) {
            sentences.add("It would have excused all failures of " + Words.number(replay.heldByMissingResults())
                    + " more, but tests or reports were missing there.");
        }
        if (replay.turnedRed() > 0) {
            sentences.add("It would have stopped " + Words.count(replay.turnedRed(), "green build")
                    + ", for missing tests or reports or for a new flake.");
        }
        int missed = replay.missed().size();
        sentences.add((missed == 0
                        ? "It would have excused no failure"
                        : "It would have excused " + Words.count(missed, "failure"))
                + " that then lasted for " + GateReplay.LASTING_BUILDS + " builds or more" + (missed == 0 ? "." : ":"));
        return sentences;
    }

    /** "#212 on PR-7, 4 builds in a row". */
    public static String lasted(GateReplay.Missed failure) {
        return Words.build(failure.build())
                + failure.branch().map(name -> " on " + name).orElse("") + ", " + Words.count(failure.builds(), "build")
                + " in a row";
    }
}
