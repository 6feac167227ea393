package io.fixdetect.issue;

import io.fixdetect.model.Event;
import io.fixdetect.model.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What was concluded, build by build, of the issue that a symptom was in at the time. Regrouping rewrites none of it. */
public final class StateLog {
    private record Entry(int build, State state) {}

    private final List<Entry> entries = new ArrayList<>();

    public Optional<State> latest() {
        return entries.isEmpty() ? Optional.empty() : Optional.of(entries.get(entries.size() - 1).state);
    }

    public int latestBuild() {
        return entries.get(entries.size() - 1).build;
    }

    /** Forgets what was concluded, before a decision has it concluded again. */
    public void clear() {
        entries.clear();
    }

    /** Does nothing if the state is the latest already. */
    void add(int build, State state) {
        if (!latest().equals(Optional.of(state))) {
            entries.add(new Entry(build, state));
        }
    }

    /** The state that held when a build began. */
    public Optional<State> before(int build) {
        return entries.stream()
                .filter(entry -> entry.build < build)
                .reduce((earlier, later) -> later)
                .map(Entry::state);
    }

    /** The builds in which a fix was confirmed, ascending. */
    public Stream<Integer> fixes() {
        return entries.stream().filter(entry -> entry.state.hasStopped()).map(Entry::build);
    }

    /** The build in which a fix was last confirmed. */
    public Optional<Integer> latestFix() {
        return fixes().reduce((earlier, later) -> later);
    }

    /** Whether a fix was confirmed after one build and before another. */
    public boolean hasFixBetween(int after, int before) {
        return entries.stream()
                .anyMatch(entry -> entry.state.hasStopped() && entry.build > after && entry.build < before);
    }

    public List<Event> events(List<String> builds) {
        return entries.stream()
                .map(entry -> new Event(builds.get(entry.build), entry.state))
                .toList();
    }
}
