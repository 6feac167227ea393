package a;

import static org.junit.jupiter.api.Assertions.*;

import java.io.*;
import java.lang.ref.WeakReference;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.Supplier;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A test whose name starts with "leaves" is a polluter, and no other is. */
@TestMethodOrder(MethodOrderer.MethodName.class)
class HeapTest {
    @Test void leavesAHandler() { Registry.INSTANCE.handlers.add("<b>"); }
    @Test void leavesACounter() { Counter.hits++; }
    @Test void leavesAnAlias() { State.right = new ArrayList<>(State.left); }
    @Test void leavesAMapValue() { State.CONFIG.put("mode", "fast"); }
    @Test void leavesAPassword() { State.CONFIG.put("password", "hunter2"); }
    @Test void leavesAnAtomic() { State.ID.incrementAndGet(); }
    @Test void leavesAUser() { State.user = "ann"; }
    @Test void leavesAThreadLocal() { State.TENANT.set("acme"); }
    @Test void leavesAnEnum() { State.unit = TimeUnit.DAYS; }
    @Test void leavesAMock() { Service.set(new Service() {}); }
    @Test void drawsFromACapturedValue() { State.NEXT.get(); }
    @Test void leavesADeepChange() { Link link = State.CHAIN; while (link.next != null) link = link.next; link.value = 1; }
    @Test void leavesAProperty() { System.setProperty("shop.mode", "test"); }
    @Test void leavesALocale() { Locale.setDefault(Locale.forLanguageTag("tr")); }
    @Test void leavesAZone() { TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Chatham")); }
    @Test void leavesAFile() throws IOException { Files.writeString(Path.of("data", "left.txt"), "x"); }
    @Test void leavesAnEditedFile() throws IOException { Files.writeString(Path.of("data", "kept.txt"), "new"); }
    @Test void leavesAStream() { System.setOut(new PrintStream(new ByteArrayOutputStream())); }
    @Test void leavesAUnit() { State.UNITS.add(TimeUnit.DAYS); }
    @Test void leavesAKey() { State.KEYS.add("k"); }
    @Test void leavesAFinalFieldSet() throws Exception { var field = Only.class.getDeclaredField("helper"); field.setAccessible(true); field.set(Only.INSTANCE, new Link()); }
    @Test void leavesBytes() { State.BYTES[100] = 1; }
    @ParameterizedTest @ValueSource(ints = {1, 2}) void leavesOnePerInvocation(int n) { State.SEEN.add(n); }

    @Test void putsBackWhatAnotherLeft() { State.user = null; }
    @Test void restoresWhatItChanges() { State.SEEN.add(9); State.SEEN.remove(9); }
    @Test void replacesWithACopy() { State.cycle = Link.cycle(); }
    @Test void reordersASet() { State.names = new TreeSet<>(State.names); }
    @Test void growsAndShrinksAList() { for (int i = 0; i < 99; i++) State.EMPTY.add(i); State.EMPTY.clear(); }
    @Test void loadsClasses() { assertEquals(1, Plugin.NAMES.size()); }
    @Test void initialisesLazily() { Lazy.get().name(); }
    @Test void fillsACacheAndLogs() { State.USER_CACHE.put("a", "b"); State.LOG.setUseParentHandlers(false); }
    @Test void usesAThreadLocalsInitialValue() { State.BUFFER.get(); }
    @Test void rewritesAFileAsItWas() throws IOException { Files.writeString(Path.of("data", "same.txt"), "old"); }
    @TestFactory Stream<DynamicTest> cleansUpAfterItsDynamicTests() {
        return Stream.of(DynamicTest.dynamicTest("adds", () -> State.EMPTY.add(1)), DynamicTest.dynamicTest("clears", State.EMPTY::clear));
    }

    @Test void seesNoClassInitialisedForIt() { assertNotNull(Untouched.class); assertNull(System.getProperty("untouched")); }
    @Test void seesNoneOfItsCodeRun() { assertEquals(0, Trap.CALLS.get()); }
    @Test void seesNoModuleOpened() throws Exception {
        assertFalse(Object.class.getModule().isOpen("java.util", getClass().getModule()));
        assertFalse(Object.class.getModule().isExported("jdk.internal.misc", getClass().getModule()));
    }
    @Test void seesGarbageCollected() {
        WeakReference<Object> weak = new WeakReference<>(State.garbage);
        State.garbage = new Link();
        System.gc();
        assertNull(weak.get());
    }
    @Test void survivesAnInterrupt() { Thread.currentThread().interrupt(); }
}

class ClassFixtureTest {
    static List<String> own;

    @BeforeAll static void open() { own = new ArrayList<>(); State.OPEN.add("closed later"); State.forgotten = true; }
    @AfterAll static void close() { State.OPEN.clear(); }
    @BeforeEach void enter() { own.add("test"); }
    @AfterEach void leave() { own.clear(); }
    @Test void works() {}
    @Nested class Inner { @Test void worksToo() {} }
}

class Registry {
    static final Registry INSTANCE = new Registry();
    final List<String> handlers = Collections.synchronizedList(new ArrayList<>());
}

enum Only { INSTANCE; final Object helper = new ArrayList<>(); }

class Counter { static int hits; }

class Link {
    Link next;
    int value;

    static Link chain() { Link head = null; for (int i = 0; i < 30_000; i++) { Link link = new Link(); link.next = head; head = link; } return head; }
    static Link cycle() { Link one = new Link(); one.next = new Link(); one.next.next = one; return one; }
}

class Service {
    private static Service instance;

    static Service get() { if (instance == null) instance = new Service(); return instance; }
    static void set(Service other) { instance = other; }
}

class Lazy {
    private static Lazy instance;
    private String name;

    static Lazy get() { if (instance == null) instance = new Lazy(); return instance; }
    String name() { if (name == null) name = toString(); return name; }
}

class Plugins { static final List<String> ALL = new ArrayList<>(); }

class Plugin {
    static final List<String> NAMES = Plugins.ALL;

    static { NAMES.add("plugin"); }
}

class Untouched {
    static List<String> state = new ArrayList<>();

    static { System.setProperty("untouched", "no"); }
}

class Trap extends AbstractList<Object> {
    static final AtomicInteger CALLS = new AtomicInteger();

    @Override public Object get(int index) { return CALLS.incrementAndGet(); }
    @Override public int size() { return CALLS.incrementAndGet(); }
    @Override public int hashCode() { return CALLS.incrementAndGet(); }
    @Override public boolean equals(Object other) { return CALLS.incrementAndGet() < 0; }
    @Override public String toString() { return "" + CALLS.incrementAndGet(); }
}

class State {
    static List<String> left = new ArrayList<>(List.of("x"));
    static List<String> right = left;
    static final Map<String, String> CONFIG = new HashMap<>(Map.of("mode", "slow", "password", "none"));
    static final AtomicLong ID = new AtomicLong();
    static String user;
    static final ThreadLocal<String> TENANT = new ThreadLocal<>();
    static final ThreadLocal<StringBuilder> BUFFER = ThreadLocal.withInitial(StringBuilder::new);
    static TimeUnit unit = TimeUnit.SECONDS;
    static final Supplier<Integer> NEXT = counter();
    static final Link CHAIN = Link.chain();
    static final Set<String> KEYS = Collections.newSetFromMap(new ConcurrentHashMap<>());
    static final Set<TimeUnit> UNITS = EnumSet.noneOf(TimeUnit.class);
    static final byte[] BYTES = new byte[1000];
    static final Set<Integer> SEEN = new HashSet<>();
    static Link cycle = Link.cycle();
    static Set<String> names = new LinkedHashSet<>(List.of("b", "a"));
    static final List<Integer> EMPTY = new ArrayList<>();
    static final Map<String, String> USER_CACHE = new HashMap<>();
    static final Logger LOG = Logger.getLogger("a");
    static final List<String> OPEN = new Vector<>();
    static boolean forgotten;
    static Object garbage = new Link();
    static final Object TRAPS = List.of(Collections.unmodifiableList(new Trap()), Collections.singletonMap(new Trap(), 1));
    static final List<Object> HUGE = new ArrayList<>(Collections.nCopies(200_000, "x"));

    static Supplier<Integer> counter() { int[] count = {0}; return () -> count[0]++; }
}
