package io.fixdetect.benchmarks.causal;

import io.fixdetect.FixDetector;
import io.fixdetect.benchmarks.Share;
import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.accuracy.KnownFix;
import io.fixdetect.ingest.Changes;
import io.fixdetect.ingest.History;
import io.fixdetect.model.Blame;
import io.fixdetect.model.Build;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.model.Suspect;
import io.fixdetect.model.TestId;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Compares where fixdetect puts each fix in Apache Ozone, when it confirms it, with the build of the real one. */
record OzoneFixStudy(Path folder, PrintStream out) {
    private record Placed(int truth, Blame blame) {
        boolean holds() {
            return Integer.parseInt(blame.firstBuild()) <= truth && truth <= Integer.parseInt(blame.lastBuild());
        }

        int width() {
            return Integer.parseInt(blame.lastBuild()) - Integer.parseInt(blame.firstBuild()) + 1;
        }

        Rank rank() {
            return Rank.in(blame.commits().stream().map(Suspect::build).toList(), Integer.toString(truth));
        }
    }

    void run() throws IOException {
        List<KnownFix> fixes = KnownFix.readAll(folder.resolve("fixes.csv"));
        Changes changes = Changes.read(folder.resolve("changes.csv.gz"), System.err::println);
        Table table = new Table(
                "Apache Ozone: the " + fixes.size() + " fixes of fixes.csv",
                "input",
                "confirmed",
                "range holds the fix",
                "median range",
                "fix is first",
                "in the first three");
        row(table, "with changes", fixes, changes::applyTo);
        row(table, "without", fixes, UnaryOperator.identity());
        out.println(table);
    }

    private void row(Table table, String name, List<KnownFix> fixes, UnaryOperator<Build> completion)
            throws IOException {
        List<Placed> placed = new ArrayList<>();
        FixDetector detector = FixDetector.inMemory();
        History.read(
                folder.resolve("runs.csv.gz"),
                build -> detector.record(completion.apply(build)).transitions().stream()
                        .filter(transition -> transition.to() == State.FIXED)
                        .map(transition -> detector.issue(transition.issue()).orElseThrow())
                        .forEach(issue -> fixes.stream()
                                .filter(fix -> isInSilence(fix, issue, build))
                                .forEach(fix -> placed.add(new Placed(
                                        fix.build(), issue.causes().ended().orElseThrow())))),
                System.err::println);
        int[] widths = placed.stream().mapToInt(Placed::width).sorted().toArray();
        boolean ranked = placed.stream().anyMatch(one -> !one.blame.commits().isEmpty());
        table.row(
                name,
                new Share(placed.size(), fixes.size()),
                Share.of(placed, Placed::holds),
                widths.length == 0 ? "-" : widths[widths.length / 2] + " builds",
                ranked ? Share.of(placed, one -> one.rank().within(1) > 0) : "-",
                ranked ? Share.of(placed, one -> one.rank().within(3) > 0) : "-");
    }

    private static boolean isInSilence(KnownFix fix, Issue issue, Build now) {
        return issue.tests().contains(new TestId(fix.test()))
                && Integer.parseInt(issue.lastFailedBuild()) < fix.build()
                && fix.build() <= Integer.parseInt(now.id());
    }
}
