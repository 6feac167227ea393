package f;

import static org.junit.jupiter.api.Assertions.*;
import static org.mockito.Mockito.*;

import java.util.*;
import java.util.concurrent.*;
import lib.Context;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;

/** Each test is the first to use what it changes. */
class AMockTest {
    @Test void stubs() { when(Mail.SENDER.call()).thenReturn("sent"); }
}

class ContextTest {
    @Test void setsALibrarysThreadLocal() { Context.setLanguage("ko"); }
    @Test void logsInThroughAnInterface() { Context.login().setUser("ann"); }
    @Test void onlyLooks() { assertNull(Context.other().getUser()); }
}

class StaticBlockTest {
    static { Tax.strict = true; }

    @Test void rests() {}
}

class JdkTest {
    @Test void shutsDown() { Pool.THREADS.shutdown(); }
    @Test void sorts() { Arrays.sort(Pool.NAMES); }
}

class InvocationsTest {
    @ParameterizedTest @ValueSource(ints = {0, 5}) void leavesTheLast(int rate) { Rates.low = rate; }
    @ParameterizedTest @ValueSource(ints = {5, 7, 20}) void endsAsItBegan(int rate) { Rates.high = rate; }
}

class ClearingTest {
    @BeforeEach void clear() { Store.get().clear(); }
    @Test void a() { Store.get().put("a"); }
    @Test void b() { Store.get().put("b"); }
    @Test void c() { Store.get().put("c"); }
}

class RestoringTest {
    @AfterAll static void restore() { Rates.middle = 10; }
    @Test void sets() { Rates.middle = 11; }
}

class Sender { String call() { return "real"; } }

class Mail { static final Sender SENDER = mock(Sender.class); }

class Tax { static boolean strict = Boolean.parseBoolean("no"); }

class Rates { static int low = 7, middle = 10, high = 20; }

class Pool {
    static final ExecutorService THREADS = Executors.newFixedThreadPool(1);
    static final String[] NAMES = {"b", "a", "c"};
}

class Store {
    private static final Store ONLY = new Store();
    private final Set<String> keys = new HashSet<>();

    static Store get() { return ONLY; }
    void clear() { keys.clear(); }
    void put(String key) { keys.add(key); }
}
