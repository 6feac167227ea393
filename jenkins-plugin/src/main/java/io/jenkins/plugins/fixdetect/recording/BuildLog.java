package io.jenkins.plugins.fixdetect.recording;

import hudson.model.Run;
import hudson.model.TaskListener;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Gate;
import io.fixdetect.view.text.PlainText;
import io.fixdetect.view.text.Printable;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** What the plugin says in a build's log. */
@Restricted(NoExternalUse.class)
public final class BuildLog {
    private static final String PREFIX = "[Fix Detection] ";

    /** What the latest step of each running build has printed, less its gate. */
    private static final Map<Run<?, ?>, String> JUDGED = Collections.synchronizedMap(new WeakHashMap<>());

    private BuildLog() {}

    /** Jenkins' own notes in a log start with an escape code, so a line that has none stays text. */
    public static void print(TaskListener listener, String line) {
        listener.getLogger().println(PREFIX + Printable.line(line));
    }

    public static void judged(Run<?, ?> run, TaskListener listener, BuildReview review, Optional<Gate> gate) {
        JUDGED.put(run, PlainText.of(review, Optional.empty()));
        PlainText.of(review, gate).lines().forEach(line -> print(listener, line));
    }

    /** The lines for a build that has ended, which repeat nothing that a step has just said. */
    static List<String> recorded(Run<?, ?> run, BuildReview review) {
        String text = PlainText.of(review, Optional.empty());
        return text.equals(JUDGED.remove(run))
                ? List.of("Recorded, as judged above.")
                : text.lines().toList();
    }
}
