package io.fixdetect.cli.history;

import io.fixdetect.StoredDetector;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.StoreOption;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Logged;
import io.fixdetect.model.Transition;
import io.fixdetect.view.json.LogJson;
import io.fixdetect.view.text.LogText;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "log",
        description = "Lists the changes of state that have been announced, and the decisions in force.",
        footer = "  fixdetect log --store ci.db")
public final class LogCommand implements Callable<Integer> {
    @Mixin
    private StoreOption store;

    @Mixin
    private Console console;

    @Override
    public Integer call() {
        StoredDetector detector = store.detector();
        List<Logged<Transition>> announcements = detector.announcements();
        List<Logged<Decision>> decisions = detector.decisions();
        store.noteWaitingBuilds(console);
        console.print(() -> LogText.of(announcements, decisions), () -> LogJson.of(announcements, decisions));
        return ExitStatus.DONE;
    }
}
