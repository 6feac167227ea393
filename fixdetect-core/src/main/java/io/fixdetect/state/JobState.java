package io.fixdetect.state;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * All that is derived from one job's builds and decisions. A row is decoded when it is first asked for, and is then an
 * ordinary object that may be changed in place. Not thread-safe.
 */
public final class JobState {

    /** Where the rows are saved. */
    public interface SavedRows {
        SavedRows NONE = name -> Optional.empty();

        Optional<byte[]> get(String name);
    }

    private final SavedRows saved;
    private final Map<String, StateTable<?>> tables;
    private final String prefix;

    public JobState(SavedRows saved) {
        this(saved, new HashMap<>(), "");
    }

    private JobState(SavedRows saved, Map<String, StateTable<?>> tables, String prefix) {
        this.saved = saved;
        this.tables = tables;
        this.prefix = prefix;
    }

    /** A part of this state whose tables have names of their own. */
    public JobState section(String name) {
        return new JobState(saved, tables, prefix + name + '.');
    }

    @SuppressWarnings("unchecked") // One name is always asked for with one type.
    public <V> StateTable<V> table(String name, Class<V> type) {
        return (StateTable<V>) tables.computeIfAbsent(prefix + name, full -> new StateTable<>(full, type, saved));
    }

    /** The only row of a table. */
    public <V> V value(String name, Class<V> type, Supplier<V> initial) {
        return table(name, type).get("", initial);
    }

    /** A state that starts as this one, and whose changes do not reach it. This one must not change meanwhile. */
    public JobState copy() {
        return new JobState(name -> {
            int slash = name.indexOf('/');
            StateTable<?> table = tables.get(name.substring(0, slash));
            return table == null ? saved.get(name) : table.encoded(name.substring(slash + 1));
        });
    }

    /** The rows that differ from the saved ones, by name. A removed one is empty. */
    public Stream<Map.Entry<String, Optional<byte[]>>> changes() {
        return tables.values().stream().flatMap(StateTable::changes);
    }
}
