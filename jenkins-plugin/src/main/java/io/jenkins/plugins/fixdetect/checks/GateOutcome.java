package io.jenkins.plugins.fixdetect.checks;

import hudson.model.Run;
import io.fixdetect.model.Gate;
import io.fixdetect.view.markdown.Markdown;
import io.fixdetect.view.markdown.MarkdownText;
import io.fixdetect.view.text.Clip;
import io.fixdetect.view.text.Printable;
import io.fixdetect.view.text.Sentences;
import io.jenkins.plugins.fixdetect.Messages;
import io.jenkins.plugins.fixdetect.gate.GateListener.Judged;
import io.jenkins.plugins.fixdetect.gate.ShardAssignment;
import io.jenkins.plugins.fixdetect.history.JsonFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jenkinsci.plugins.workflow.graph.FlowNode;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/**
 * What one gate has said. A build keeps them all in a file, so that no later gate hides a failure, even after a restart.
 *
 * @param shard empty outside a Pipeline
 * @param check the name of the check that it shares with all gates of the same stage and variant
 * @param excused the ids of the {@link JUnitFailures} that it has let through
 */
record GateOutcome(String shard, String check, Verdict verdict, String title, String markdown, List<String> excused) {
    private static final String FILE = "gates.json";
    private static final int LONGEST_LINE = 200;

    /** The first that applies decides a check. */
    enum Verdict {
        FAILED,
        PASSED,
        NO_GATE
    }

    static GateOutcome of(Judged judged, List<String> excused) {
        String message = judged.result().message();
        // A gate says nothing where every stage with tests was skipped.
        Optional<Gate> applied = judged.gate().filter(gate -> !message.isEmpty());
        return new GateOutcome(
                judged.shard(),
                line(checkOf(judged)),
                judged.gate().isEmpty() ? Verdict.NO_GATE : judged.result().passes() ? Verdict.PASSED : Verdict.FAILED,
                line(judged.review()
                        .filter(review -> message.isEmpty())
                        .map(review -> Sentences.results(review.results()))
                        .orElse(message)),
                judged.review()
                        .map(review -> Markdown.ofCheck(review, applied))
                        .orElseGet(() -> MarkdownText.prose(message)),
                excused);
    }

    /** Named as the JUnit plugin names its checks, from the outermost stage on. */
    private static String checkOf(Judged judged) {
        FlowNode step = judged.step();
        List<String> names = new ArrayList<>(step == null ? List.of() : JUnitFailures.stagesOf(step));
        String byStage = step == null ? "" : new ShardAssignment(judged.run(), step).variantOfStages();
        if (!judged.variant().equals(byStage) && !names.contains(judged.variant())) {
            names.add(0, judged.variant());
        }
        return JUnitFailures.checkName(Messages.name(), names);
    }

    /** For a name or a title, which GitHub shows as plain text of up to 255 characters. */
    static String line(String text) {
        return Clip.middle(Printable.line(text), LONGEST_LINE);
    }

    /** Oldest first. */
    static List<GateOutcome> allOf(Run<?, ?> run) {
        return JsonFiles.read(
                        run.getRootDir().toPath(),
                        FILE,
                        text -> JsonMapper.shared().readValue(text, new TypeReference<List<GateOutcome>>() {}))
                .orElse(List.of());
    }

    /** All but those of this very gate, from before a restart or from an earlier attempt of a retry block. */
    static List<GateOutcome> ofOtherGates(Run<?, ?> run, String shard) {
        return allOf(run).stream()
                .filter(earlier -> shard.isEmpty() || !earlier.shard.equals(shard))
                .toList();
    }

    /** Returns all outcomes. */
    List<GateOutcome> addTo(Run<?, ?> run) throws IOException {
        List<GateOutcome> all = new ArrayList<>(ofOtherGates(run, shard));
        all.add(this);
        JsonFiles.write(run.getRootDir().toPath(), FILE, JsonMapper.shared().writeValueAsString(all));
        return all;
    }
}
