package io.fixdetect.model;

import java.util.Optional;

/**
 * An issue's change of state at some build, counted from what was last announced of it, or the {@linkplain #muteEnded end of its mute}.
 *
 * @param from absent for a new issue
 * @param mergedInto the issue that has its failures from now on. Its own id leads there, and {@code to} is the state of that
 * @param withdrawn whether it has turned out to be no issue, as when a late shard shows that its build was an outage.
 *     Then {@code to} is {@link State#NOT_RUN}
 */
public record Transition(
        String build,
        String issue,
        String title,
        Optional<State> from,
        State to,
        Optional<String> mergedInto,
        boolean withdrawn) {

    /** Of an issue that goes on. */
    public Transition(String build, String issue, String title, Optional<State> from, State to) {
        this(build, issue, title, from, to, Optional.empty(), false);
    }

    /** Whether the issue was merged or withdrawn. */
    public boolean endsIssue() {
        return withdrawn || mergedInto.isPresent();
    }

    /** Whether it tells that the issue's mute has run out or was ended. The state has not changed then, so {@code from} is {@code to}. */
    public boolean muteEnded() {
        return !endsIssue() && from.equals(Optional.of(to));
    }
}
