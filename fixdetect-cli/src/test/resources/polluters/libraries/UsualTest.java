package e;

import static org.junit.jupiter.api.Assertions.*;
import static org.mockito.Mockito.*;

import java.util.*;
import java.util.concurrent.locks.ReentrantLock;
import org.junit.jupiter.api.*;
import tools.jackson.databind.json.JsonMapper;

/** A test whose name starts with "leaves" is a polluter, and no other is. */
@TestMethodOrder(MethodOrderer.MethodName.class)
class UsualTest {
    @BeforeEach void load() { assertNotNull(Shared.service); }

    @Test void leavesAFirstUseChanged() { Config.get().debug = true; }
    @Test void leavesAFirstUseOfALoadedClassChanged() { Shared.names().add("x"); }
    @Test void leavesAListThatItMade() { Shared.listen("x"); }
    @Test void leavesAThreadsList() { Shared.STACK.get().add("x"); }
    @Test void leavesAMock() { Shared.service = mock(Service.class); }
    @Test void leavesAStaticMock() { mockStatic(Clock.class); }
    @Test void leavesAStub() { when(Stubbed.INLINE.name()).thenReturn("fake"); }
    @Test void leavesAStubOnASubclass() { when(Stubbed.SUBCLASS.name()).thenReturn("fake"); }
    @Test void leavesASwitch() { Shared.cacheEnabled = false; }
    @Test void leavesACalendar() { Shared.TODAY.add(Calendar.DATE, 1); }

    @Test void closesAStaticMock() { try (var mocked = mockStatic(Config.class)) { assertNull(Config.get()); } }
    @Test void resetsAndStubs() { reset(Stubbed.RESET); when(Stubbed.RESET.name()).thenReturn("fake"); }
    @Test void mocksLocally() { assertNull(mock(Service.class).name()); }
    @Test void makesAndDropsASingleton() { Pool.get().size = 3; Pool.reset(); }
    @Test void makesASingletonInSteps() { assertEquals(1, Pool.get().size); }
    @Test void loadsAClassThatRegistersLazily() { assertNotNull(Driver.NAME); }
    @Test void loadsBehindAFlag() { assertNotNull(Shared.settings()); }
    @Test void readsJson() { assertEquals(1, Shared.JSON.readValue("{\"a\": 1}", Map.class).size()); }
    @Test void readsJsonAgain() { assertEquals("ann", Shared.JSON.readValue("{\"name\": \"ann\"}".getBytes(), User.class).name()); }
    @Test void writesJson() { assertEquals("{\"name\":\"ann\"}", Shared.JSON.writeValueAsString(new User("ann"))); }
}

record User(String name) {}

class Service { String name() { return "real"; } }

class Stubbed {
    static final Service INLINE = mock(Service.class);
    static final Service RESET = mock(Service.class);
    static final Service SUBCLASS = mock(Service.class, withSettings().mockMaker(org.mockito.MockMakers.SUBCLASS));
}

class Clock { static long now() { return 1; } }

class Config {
    private static Config instance;
    boolean debug;

    static Config get() { if (instance == null) instance = new Config(); return instance; }
}

class Pool {
    private static volatile Pool instance;
    int size;

    static Pool get() {
        if (instance == null) synchronized (Pool.class) { if (instance == null) { instance = new Pool(); instance.size = 1; } }
        return instance;
    }
    static void reset() { instance = null; }
}

class Drivers {
    private static List<String> all;

    static List<String> all() { if (all == null) all = new ArrayList<>(); return all; }
}

class Driver {
    static final Object NAME = "driver";

    static { Drivers.all().add("driver"); }
}

class Shared {
    static final JsonMapper JSON = new JsonMapper();
    static final ThreadLocal<List<String>> STACK = ThreadLocal.withInitial(ArrayList::new);
    static final Calendar TODAY = new Calendar.Builder().setInstant(0).setTimeZone(TimeZone.getTimeZone("UTC")).build();
    static final ReentrantLock LOCK = new ReentrantLock();
    static Service service = new Service();
    static boolean cacheEnabled = true;
    private static List<String> names;
    private static List<String> listeners;
    private static boolean loaded;
    private static Properties settings;

    static List<String> names() { if (names == null) names = new ArrayList<>(); return names; }
    static void listen(String listener) { if (listeners == null) listeners = new ArrayList<>(); listeners.add(listener); }
    static Properties settings() { if (!loaded) { settings = new Properties(); loaded = true; } return settings; }
}
