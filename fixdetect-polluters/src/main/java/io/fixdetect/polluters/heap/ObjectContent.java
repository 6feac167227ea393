package io.fixdetect.polluters.heap;

import io.fixdetect.polluters.read.TextValue;
import java.lang.reflect.Array;
import java.text.DecimalFormat;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.Date;
import java.util.Hashtable;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TimeZone;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** What an object holds apart from its fields. Each way calls only code of the JDK, and none waits for a monitor. */
enum ObjectContent {
    NONE,
    ARRAY,
    PRIMITIVES,
    ELEMENTS,
    ENTRIES,
    /** The value of the shape's one inner field. */
    INNER,
    /** The keys of the map in that field. */
    KEYS,
    /** As many elements of the first inner field as the second says. */
    COUNTED,
    /** Its {@code toString}, which never changes. */
    CONSTANT,
    /** What it amounts to now. */
    SUMMARY,
    /** Its value for the thread that runs the tests. */
    THREAD_LOCAL;

    /** Of a longer array or collection, only the size is compared. */
    static final int MOST_ELEMENTS = 100_000;

    private static final int SHOWN_ELEMENTS = 8;
    private static final int LONGEST_HASHED = 1 << 20;

    /** Returns false if it holds too much, and only a summary was added. */
    static boolean addAll(Object[] elements, int count, List<@Nullable Object> out) {
        if (count > MOST_ELEMENTS) {
            return addSize(count, out);
        }
        for (int i = 0; i < Math.min(count, elements.length); i++) {
            out.add(elements[i]);
        }
        return true;
    }

    static boolean addElements(Collection<?> collection, List<@Nullable Object> out) {
        if (collection.size() > MOST_ELEMENTS) {
            return addSize(collection.size(), out);
        }
        // Bounded, since a collection that is changed meanwhile need not end.
        Iterator<?> elements = collection.iterator();
        for (int left = MOST_ELEMENTS; left > 0 && elements.hasNext(); left--) {
            out.add(elements.next());
        }
        return true;
    }

    /** A map that cannot be iterated safely stands for itself. */
    static boolean addKeys(@Nullable Object map, List<@Nullable Object> out) {
        if (map instanceof Map<?, ?> known && ClassLayouts.isIterated(map.getClass()) && !(map instanceof Hashtable)) {
            return addElements(known.keySet(), out);
        }
        return out.add(map);
    }

    static boolean addEntries(Map<?, ?> map, List<@Nullable Object> out) {
        Set<? extends Map.Entry<?, ?>> all = map.entrySet();
        if (!(map instanceof Hashtable) && map.size() > MOST_ELEMENTS) {
            return addSize(map.size(), out);
        }
        Iterator<? extends Map.Entry<?, ?>> entries = all.iterator();
        for (int left = MOST_ELEMENTS; left > 0 && entries.hasNext(); left--) {
            Map.Entry<?, ?> entry = entries.next();
            out.add(entry.getKey());
            out.add(entry.getValue());
        }
        return true;
    }

    private static boolean addSize(int size, List<@Nullable Object> out) {
        out.add(new TextValue("size " + size));
        return false;
    }

    static boolean addPrimitives(Object array, List<@Nullable Object> out) {
        int length = Array.getLength(array);
        if (length > LONGEST_HASHED) {
            return addSize(length, out);
        }
        out.add(new TextValue(
                length <= SHOWN_ELEMENTS
                        ? show(array)
                        : length + " values with hash "
                                + Integer.toHexString(Arrays.deepHashCode(new Object[] {array}))));
        return true;
    }

    private static String show(Object array) {
        String nested = Arrays.deepToString(new Object[] {array});
        return nested.substring(1, nested.length() - 1);
    }

    @SuppressWarnings("JavaUtilDate") // The tests' own.
    static TextValue summary(Object object) {
        if (object instanceof Date date) {
            return new TextValue(Instant.ofEpochMilli(date.getTime()).toString());
        } else if (object instanceof TimeZone zone) {
            return new TextValue(zone.getID());
        } else if (object instanceof SimpleDateFormat format) {
            return new TextValue(
                    format.toPattern() + " in " + format.getTimeZone().getID());
        } else if (object instanceof DecimalFormat format) {
            return new TextValue(format.toPattern());
        } else if (object instanceof ExecutorService executor) {
            return new TextValue(executor.isShutdown() ? "shut down" : "running");
        } else if (object instanceof CountDownLatch latch) {
            return new TextValue("count " + latch.getCount());
        } else if (object instanceof Semaphore semaphore) {
            return new TextValue(semaphore.availablePermits() + " permits");
        }
        return new TextValue(object.toString());
    }
}
