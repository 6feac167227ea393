package app;

import static org.junit.jupiter.api.Assertions.*;

import common.Flags;
import java.util.*;
import java.util.concurrent.atomic.*;
import lib.Library;
import org.junit.jupiter.api.*;
import org.junit.jupiter.api.extension.*;

/** The victims come before their polluters, as in a suite that passes. */
class AReaderTest {
    @Test void readsTheMode() { assertEquals("live", App.mode); }
    @Test void readsTheBrowser() { assertNull(System.getProperty("app.browser")); }
    @Test void readsTheFlag() { assertFalse(Flags.beta); }
    @Test void setsTheModeFirst() { App.unread = "old"; assertEquals("old", App.unread); }
    @Test void emptiesTheQueueFirst() { App.QUEUE.clear(); assertTrue(App.QUEUE.isEmpty()); }
}

abstract class ServerBase {
    static Library.Server server;
    static final AtomicReference<String> LAST = new AtomicReference<>();
    static final Map<String, String> OPTIONS = new HashMap<>();

    @BeforeAll static void start() throws Exception { server = server == null ? new Library.Server() : server; OPTIONS.put("port", "0"); }
}

@TestMethodOrder(MethodOrderer.MethodName.class)
class ChangesTest extends ServerBase {
    @Test void a_warmsUp() { new Library.Client().send(); Library.Settings.setRegion("eu"); }
    @Test void setsTheMode() { server.handle(); App.mode = "<b>test"; }
    @Test void setsTheFlag() { Flags.beta = true; }
    @Test void setsWhatNoneReads() { App.unread = "new"; }
    @Test void fillsTheQueue() { App.QUEUE.add("job"); }
    @Test void setsAProperty() { System.setProperty("app." + getClass().getSimpleName(), "1"); }
    @Test void setsALibrarysSetting() { Library.Settings.setRegion("us"); }
    @Test void tunesALibrarysObject() { App.TUNED.setTimeout(5); }
    @Test void swapsAConstructor() throws Exception { App.maker = String.class.getConstructor(); }
    @Test void countsInARegistry() { Metrics.count("sales").incrementAndGet(); }
    @Test void setsAZone() { Zones.setAway("CET"); }
    @Test void createsAUser() { Users.create("ann"); }
    @Test void subscribes() { Metrics.topic("news").add("ann"); }
    @Test void registersAHandler() { Metrics.register(String.class, "text"); }
    @Test void drawsTheFirstTicket() { Tickets.next(); }
    @Test void expectsTheFirstTicket() { assertEquals(0, Tickets.next()); }

    @Test void callsTheServer() { server.handle(); }
    @Test void drawsAnId() { Orders.next(); }
    @Test void drawsAnotherId() { Orders.stamp(new StringBuilder()); }
    @Test void fillsCaches() { Words.split("a b"); Words.length("a"); Words.buffer(); Words.upper("a"); Words.start(); Zones.home(); Zones.name(1); }
    @Test void usesALibrary() { App.SENDER.send(); Library.Settings.ping(); }
    @Test void usesAFixture() { LAST.set("a" + System.lineSeparator().length()); assertNotNull(LAST.get()); }
    @Test void loadsABrokenClass() { assertThrows(NoClassDefFoundError.class, () -> Class.forName("app.Broken")); }
}

class TitleExtension implements BeforeEachCallback {
    public void beforeEach(ExtensionContext context) { Screen.title = "test"; }
}

@ExtendWith(TitleExtension.class)
class ExtendedTest { @Test void rests() {} }

@TestMethodOrder(MethodOrderer.MethodName.class)
class ScreenTest {
    @Test void callsAFluentMethod() { Screen.THEME.colour("red"); }
    @Test void reflects() throws Exception { var font = Screen.class.getDeclaredField("font"); font.setAccessible(true); font.set(null, "mono"); }
    @Test void constructs() { new Screen(); }
    @Test void emptiesAndThenSearches() { Screen.RECENT.clear(); Screen.find("a"); }
    @Test void changesWhatAGetterMakes() { Session.get().logIn("ann"); }
    @Test void takesATurn() { Turns.next("mail"); }
    @Test void takesAnotherTurn() { Turns.next("mail"); }
    @Test void owner1() { Screen.owner = "a"; assertEquals("a", Screen.owner); }
    @Test void owner2() { Screen.owner = "b"; assertEquals("b", Screen.owner); }
    @Test void owner3() { Screen.owner = "c"; assertEquals("c", Screen.owner); }
    @Test void tag1() { Screen.TAGS.put("tag", ""); }
    @Test void tag2() { Screen.TAGS.put("tag", "red"); }
    @Test void tag3() { Screen.TAGS.put("tag", ""); }
}

class RestoringTest {
    @AfterAll static void restore() { System.clearProperty("app.browser"); }
    @Test void setsItsBrowser() { System.setProperty("app.browser", "lynx"); assertNotNull(System.getProperty("app.browser")); }
}

class OtherServerTest extends ServerBase { @Test void rests() {} }

class EachTest {
    @AfterEach void audit() { App.AUDIT.add("done"); Serial.next(); }
    @Test void restartsTheSerial() { Serial.startAt(100); }
    @Test void a0() {} @Test void b0() {} @Test void c0() {} @Test void d0() {}
    @Test void a1() {} @Test void b1() {} @Test void c1() {} @Test void d1() {}
    @Test void a2() {} @Test void b2() {} @Test void c2() {} @Test void d2() {}
    @Test void a3() {} @Test void b3() {} @Test void c3() {} @Test void d3() {}
}

@TestMethodOrder(MethodOrderer.MethodName.class)
class ConfigTest {
    @Test void level1() { Config.level = "debug"; }
    @Test void level2() { Config.level = "debug"; }
    @Test void level3PutsItBack() { String old = Config.level; Config.level = "off"; Config.level = old; }
    @Test void loads() { Config.get(); }
    @Test void resets() { Config.set(null); }
    @Test void setsManyProperties() { for (int i = 0; i < 40; i++) System.setProperty("app.many." + i, "1"); }
}

class Spy { static int calls; }

@TestMethodOrder(MethodOrderer.MethodName.class)
class CountsTest {
    @Test void visits() { Stats.visit(); }
    @Test void spies() { Spy.calls++; }
    @Test void spiesAgain() { Spy.calls++; }
    @Test void deletesThroughALibrary() { App.FILES.delete("a"); }
    @Test void a_loadsALibrary() { Library.sharedClient(); }
    @Test void tunesWhatALibraryKeeps() { Library.sharedClient().setTimeout(3); }
    @Test void writesToAStream() { Recorder.SHARED.write(7); }
}

interface SeatsContract { @Test default void seats() { Guests.seat("ann"); } }

class SeatsTest implements SeatsContract {}

class ScriptTest implements groovy.lang.GroovyObject {
    @Test void invites() { Guests.invite("ann"); Library.Settings.ping(); }
}
