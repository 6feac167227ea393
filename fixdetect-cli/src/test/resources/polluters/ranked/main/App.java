package app;

import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.atomic.*;
import lib.Library;

class App {
    static String mode = "live";
    static String unread = "old";
    static final List<String> AUDIT = new ArrayList<>();
    static final List<String> QUEUE = new ArrayList<>();
    static final Library.Client SENDER = new Library.Client();
    static final Library.Client TUNED = new Library.Client();
    static final Library.Files FILES = new Library.Files();
    static Constructor<?> maker = Object.class.getConstructors()[0];
}

class Orders {
    private static final AtomicInteger NEXT = new AtomicInteger();

    static int next() { return NEXT.incrementAndGet(); }
    static void stamp(StringBuilder order) { order.append(NEXT.incrementAndGet()); }
}

class Tickets {
    private static int next;

    static int next() { return next++; }
}

class Words {
    private static final Map<String, String[]> SPLIT = new HashMap<>();
    private static final Map<String, Integer> LENGTHS = new HashMap<>();
    private static final ThreadLocal<char[]> BUFFER = new ThreadLocal<>();
    private static String lastText = "";

    static String[] split(String text) { return SPLIT.computeIfAbsent(text, key -> key.split(" ")); }
    static int length(String text) { Integer known = LENGTHS.get(text); return known == null ? measure(text) : known; }
    private static int measure(String text) { LENGTHS.put(text, text.length()); return text.length(); }
    static String upper(String text) { if (!text.equals(lastText)) lastText = text; return lastText.toUpperCase(); }
    static void start() { if (System.getProperty("words.locale") == null) System.setProperty("words.locale", "en"); }
    static char[] buffer() { if (BUFFER.get() == null) BUFFER.set(new char[9]); return BUFFER.get(); }
}

class Zones {
    private static final AtomicReference<String> HOME = new AtomicReference<>();
    private static final AtomicReference<String> AWAY = new AtomicReference<>();
    private static final String[] NAMES = new String[8];

    static String home() { HOME.compareAndSet(null, "UTC"); return HOME.get(); }
    static String away() { AWAY.compareAndSet(null, "UTC"); return AWAY.get(); }
    static void setHome(String zone) { HOME.set(zone); }
    static void setAway(String zone) { AWAY.set(zone); }
    static String name(int hour) { if (NAMES[hour] == null) NAMES[hour] = "UTC+" + hour; return NAMES[hour]; }
}

class Users {
    private static final Map<String, String> ALL = new HashMap<>();

    static String create(String name) { String user = "user " + name; ALL.put(name, user); return user; }
}

class Metrics {
    private static final Map<String, AtomicInteger> COUNTS = new HashMap<>();
    private static final Map<String, List<String>> TOPICS = new HashMap<>();
    private static final Map<Class<?>, String> HANDLERS = new HashMap<>();

    static AtomicInteger count(String name) { return COUNTS.computeIfAbsent(name, key -> new AtomicInteger()); }
    static List<String> topic(String name) { return TOPICS.computeIfAbsent(name, key -> new ArrayList<>()); }
    static void register(Class<?> type, String handler) { HANDLERS.put(type, handler); }
}

interface Theme { Theme colour(String name); }

class Screen implements Theme {
    static final Theme THEME = new Screen();
    private static String font = "serif";
    private static int opened;
    static String title = "";
    static String owner = "";
    static final List<String> RECENT = new ArrayList<>();
    static final Map<String, String> TAGS = new HashMap<>();
    private String colour = "white";
    Screen() { opened++; }
    public Theme colour(String name) { colour = name; return this; }
    static String find(String name) { RECENT.add(name); return name; }
}

class Turns {
    private static final Map<String, AtomicInteger> BY_QUEUE = new HashMap<>(Map.of("mail", new AtomicInteger()));
    static int next(String queue) { return BY_QUEUE.get(queue).getAndIncrement() % 2; }
}

class Session {
    private static Session current;
    String user;
    static Session get() { if (Objects.isNull(current)) current = new Session(); return current; }
    void logIn(String name) { user = name; }
}

class Absent {}

/** The test deletes its superclass, so it can never be defined. */
class Broken extends Absent { static int state; }

class Config {
    private static Properties loaded;
    static String level = "info";

    static Properties get() { if (loaded == null) loaded = new Properties(); return loaded; }
    static void set(Properties other) { loaded = other; }
}

class Stats {
    private static int visits;
    private static int version;
    private static final AtomicLong BYTES = new AtomicLong();

    static void visit() { visits++; touch(); }
    private static void touch() { version += 2; BYTES.addAndGet(9); }
}

class Recorder extends java.io.OutputStream {
    static final Recorder SHARED = new Recorder();
    private int last;

    @Override public void write(int value) { last = value; }
}

class Guests {
    private static final List<String> ALL = new ArrayList<>();
    private static final List<String> SEATED = new ArrayList<>();

    static String invite(String name) { ALL.add(name); return name; }
    static String seat(String name) { SEATED.add(name); return name; }
}

class Serial {
    private static int next;

    static int next() { return next++; }
    static void startAt(int first) { next = first; }
}
