package io.fixdetect.polluters.read;

import static java.util.Objects.requireNonNull;

import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a thread's local values. Asking the {@code ThreadLocal} itself would compute an initial one. */
public final class ThreadLocals {
    /** In place of the value of one that has none yet, but would make its own. */
    public static final TextValue INITIAL = new TextValue("initial");

    private static final ClassValue<Boolean> HAS_INITIAL_VALUE = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            try {
                return type != ThreadLocal.class && type.getDeclaredMethod("initialValue") != null;
            } catch (NoSuchMethodException inherited) {
                return get(type.getSuperclass());
            } catch (LinkageError methodOfAMissingClass) {
                return true;
            }
        }
    };

    private final RawAccess raw;
    private final List<FieldReader> maps = new ArrayList<>();
    private @Nullable FieldReader table;
    private @Nullable FieldReader value;
    private Thread thread = Thread.currentThread();

    public ThreadLocals(RawAccess raw) {
        this.raw = raw;
        for (String name : List.of("threadLocals", "inheritableThreadLocals")) {
            FieldReader map = FieldReader.find(Thread.class, name, raw);
            if (map != null) {
                maps.add(map);
            }
        }
    }

    public void follow(Thread runsTheTests) {
        thread = runsTheTests;
    }

    @Nullable
    public Object valueOf(Object local) {
        for (FieldReader slot : maps) {
            Object map = slot.read(thread);
            for (Object entry : map == null ? new Object[0] : entriesOf(map)) {
                if (entry instanceof Reference<?> key && key.get() == local) {
                    value = value == null ? requireNonNull(FieldReader.find(entry.getClass(), "value", raw)) : value;
                    return value.read(entry);
                }
            }
        }
        return startsEmpty(local) ? null : INITIAL;
    }

    /** Whether an object is a thread-local that has a value only once something has set it. */
    public boolean startsEmpty(@Nullable Object object) {
        return object instanceof ThreadLocal && !HAS_INITIAL_VALUE.get(object.getClass());
    }

    private Object[] entriesOf(Object map) {
        table = table == null ? requireNonNull(FieldReader.find(map.getClass(), "table", raw)) : table;
        return (Object[]) requireNonNull(table.read(map));
    }
}
