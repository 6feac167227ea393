package io.fixdetect.polluters;

import io.fixdetect.polluters.names.RootNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which static fields and system properties the project's code has read or set since the last test event. The project's
 * classes call this at each access, from any thread, so an access that is no news costs one look into an array.
 */
public final class AccessLog {
    /** It was read before it was set. */
    static final int READ_FIRST = 1;

    static final int SET = 2;
    static final int READ = 4;

    /** One was added to it or taken from it, which does not depend on what it was. */
    static final int COUNTED = 8;

    /** Stands for any property, where the code takes the whole table. */
    static final String ALL_PROPERTIES = "System.properties";

    private static final int MOST_PLACES = 1 << 17;
    private static final byte[] MARKS = new byte[MOST_PLACES];
    private static final Map<String, Integer> NUMBERS = new HashMap<>();
    private static final List<String> NAMES = new ArrayList<>();

    /** In the order of their first access. */
    private static final Set<Integer> MARKED = new LinkedHashSet<>();

    private AccessLog() {}

    /** The number for a field as the code names it, or for a property; -1 once there are too many. */
    static synchronized int numberOf(String name) {
        Integer number = NUMBERS.get(name);
        if (number == null && NAMES.size() < MOST_PLACES) {
            number = NAMES.size();
            NUMBERS.put(name, number);
            NAMES.add(name);
        }
        return number == null ? -1 : number;
    }

    public static void read(int number) {
        if ((MARKS[number] & READ) == 0) {
            mark(number, READ);
        }
    }

    public static void set(int number) {
        if ((MARKS[number] & SET) == 0) {
            mark(number, SET);
        }
    }

    public static void count(int number) {
        if ((MARKS[number] & COUNTED) == 0) {
            mark(number, COUNTED);
        }
    }

    public static void readProperty(@Nullable String key) {
        mark(numberOf(RootNames.ofProperty(String.valueOf(key))), READ);
    }

    public static void setProperty(@Nullable String key) {
        mark(numberOf(RootNames.ofProperty(String.valueOf(key))), SET);
    }

    private static synchronized void mark(int number, int access) {
        if (number >= 0) {
            MARKS[number] |= (byte) ((MARKS[number] & ~COUNTED) == 0 && access == READ ? READ | READ_FIRST : access);
            MARKED.add(number);
        }
    }

    /** What a class's initialiser does with its own fields is not the doing of the test that happened to load it. */
    static synchronized void forgetFieldsOf(String className) {
        for (Iterator<Integer> marked = MARKED.iterator(); marked.hasNext(); ) {
            int number = marked.next();
            String name = NAMES.get(number);
            if (name.lastIndexOf('.') == className.length() && name.startsWith(className)) {
                MARKS[number] = 0;
                marked.remove();
            }
        }
    }

    /** The marks by name, in the order of first access. After this, all start afresh. */
    static synchronized Map<String, Integer> drain() {
        Map<String, Integer> marks = new LinkedHashMap<>();
        for (int number : MARKED) {
            marks.put(NAMES.get(number), (int) MARKS[number]);
            MARKS[number] = 0;
        }
        MARKED.clear();
        return marks;
    }
}
