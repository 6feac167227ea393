package io.fixdetect.benchmarks.gate;

import io.fixdetect.benchmarks.Share;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;

/** How one rule has done on the pull requests of some teams. */
final class Score {
    private final Map<Push.Kind, Share> passed = new EnumMap<>(Push.Kind.class);
    private long reruns;
    private long extraRuns;

    /** Takes the executions of failed tests, on the base too, apart from those of new and edited tests. */
    void add(Push push, boolean passes, int ofFailedTests, int ofChangedTests) {
        passed.merge(push.kind(), new Share(passes ? 1 : 0, 1), Share::plus);
        if (push.kind() == Push.Kind.CLEAN) {
            reruns += ofFailedTests;
            extraRuns += ofChangedTests;
        }
    }

    Share letThrough(Push.Kind... kinds) {
        return Stream.of(kinds)
                .map(kind -> passed.getOrDefault(kind, Share.NONE))
                .reduce(Share.NONE, Share::plus);
    }

    Share stopped(Push.Kind kind) {
        Share through = letThrough(kind);
        return new Share(through.whole() - through.part(), through.whole());
    }

    /** For each clean change. */
    double reruns() {
        return (double) reruns / letThrough(Push.Kind.CLEAN).whole();
    }

    double extraRuns() {
        return (double) extraRuns / letThrough(Push.Kind.CLEAN).whole();
    }

    boolean isBetterOnBothThan(Score other) {
        return letThrough(Push.Kind.BREAK).value()
                        < other.letThrough(Push.Kind.BREAK).value()
                && stopped(Push.Kind.CLEAN).value()
                        < other.stopped(Push.Kind.CLEAN).value();
    }
}
