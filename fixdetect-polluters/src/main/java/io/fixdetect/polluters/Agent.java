package io.fixdetect.polluters;

import java.lang.instrument.Instrumentation;
import org.jspecify.annotations.Nullable;

/** Where {@code -javaagent} starts. */
public final class Agent {
    private Agent() {}

    public static void premain(@Nullable String arguments, Instrumentation jvm) {
        if (arguments != null && !arguments.isEmpty()) {
            StandardError.print("the agent takes no arguments; use -D" + AgentSettings.PREFIX + "NAME=VALUE");
        }
        ClassWatcher classes = new ClassWatcher(AgentSettings.watchesFirstUse());
        if (Hooks.install(jvm, classes)) {
            // Those that can retransform come last, so that a coverage agent sees the classes as they were compiled.
            jvm.addTransformer(classes, true);
            // Only the end of the run shows which changes other tests read.
            Runtime.getRuntime().addShutdownHook(new Thread("fixdetect-findings") {
                @Override
                public void run() {
                    Hooks.printFindings();
                }
            });
        }
    }
}
