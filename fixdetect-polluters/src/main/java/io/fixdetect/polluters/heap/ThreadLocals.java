package io.fixdetect.polluters.heap;

import static java.util.Objects.requireNonNull;

import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a thread's local values. Asking the {@code ThreadLocal} itself would compute an initial one. */
final class ThreadLocals {
    /** In place of the value of one that has none yet, but would make its own. */
    static final Text INITIAL = new Text("initial");

    private final RawAccess raw;
    private final List<Slot> maps = new ArrayList<>();
    private @Nullable Slot table;
    private @Nullable Slot value;
    private Thread thread = Thread.currentThread();

    ThreadLocals(RawAccess raw) {
        this.raw = raw;
        for (String name : List.of("threadLocals", "inheritableThreadLocals")) {
            Slot map = Slot.find(Thread.class, name, raw);
            if (map != null) {
                maps.add(map);
            }
        }
    }

    void follow(Thread runsTheTests) {
        thread = runsTheTests;
    }

    @Nullable
    Object valueOf(Object local) {
        for (Slot slot : maps) {
            Object map = slot.read(thread);
            for (Object entry : map == null ? new Object[0] : entriesOf(map)) {
                if (entry instanceof Reference<?> key && key.get() == local) {
                    value = value == null ? requireNonNull(Slot.find(entry.getClass(), "value", raw)) : value;
                    return value.read(entry);
                }
            }
        }
        return local.getClass() == ThreadLocal.class || local.getClass() == InheritableThreadLocal.class
                ? null
                : INITIAL;
    }

    private Object[] entriesOf(Object map) {
        table = table == null ? requireNonNull(Slot.find(map.getClass(), "table", raw)) : table;
        return (Object[]) requireNonNull(table.read(map));
    }
}
