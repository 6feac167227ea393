package io.fixdetect.state;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The rows of one type in a {@link JobState}, by key. */
public final class StateTable<V> {

    private final String name;
    private final Class<V> type;
    private final JobState.SavedRows saved;

    /** An empty value is that of a row which is known not to exist. */
    private final Map<String, Optional<V>> values = new HashMap<>();

    private final Map<String, byte[]> asLoaded = new HashMap<>();

    StateTable(String name, Class<V> type, JobState.SavedRows saved) {
        this.name = name;
        this.type = type;
        this.saved = saved;
    }

    public Optional<V> find(Object key) {
        return saved == JobState.SavedRows.NONE
                ? values.getOrDefault(key.toString(), Optional.empty())
                : values.computeIfAbsent(key.toString(), this::load);
    }

    private Optional<V> load(String key) {
        return saved.get(rowName(key)).map(bytes -> {
            asLoaded.put(key, bytes);
            return StateJson.read(bytes, type);
        });
    }

    /** A row that is only read, and is not kept in memory for that. */
    public Optional<V> peek(Object key) {
        Optional<V> value = values.get(key.toString());
        return value != null ? value : saved.get(rowName(key.toString())).map(bytes -> StateJson.read(bytes, type));
    }

    /** Adds the row if there is none. */
    public V get(Object key, Supplier<V> initial) {
        return find(key).orElseGet(() -> put(key, initial.get()));
    }

    public V put(Object key, V value) {
        values.put(key.toString(), Optional.of(value));
        return value;
    }

    public void remove(Object key) {
        if (saved == JobState.SavedRows.NONE) {
            values.remove(key.toString());
        } else if (find(key).isPresent()) {
            values.put(key.toString(), Optional.empty());
        }
    }

    /** Frees the memory of a row, and loses its changes. It is for reading many rows of a copy. */
    public void unload(Object key) {
        values.remove(key.toString());
        asLoaded.remove(key.toString());
    }

    Optional<byte[]> encoded(String key) {
        Optional<V> value = values.get(key);
        return value == null ? saved.get(rowName(key)) : value.map(StateJson::write);
    }

    Stream<Map.Entry<String, Optional<byte[]>>> changes() {
        return values.keySet().stream().sorted().mapMulti((key, changes) -> {
            Optional<byte[]> now = encoded(key);
            if (!Arrays.equals(now.orElse(null), asLoaded.get(key))) {
                changes.accept(Map.entry(rowName(key), now));
            }
        });
    }

    private String rowName(String key) {
        return name + '/' + key;
    }
}
