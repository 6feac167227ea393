package b;

import java.util.*;
import org.junit.*;

public class OldTest {
    @BeforeClass public static void open() { Shared.opened++; Shared.forgotten++; }
    @AfterClass public static void close() { Shared.opened--; }
    @Before public void enter() { Shared.NAMES.add("fixture"); }
    @After public void leave() { Shared.NAMES.remove("fixture"); }
    @Test public void adds() { Shared.NAMES.add("left"); }
    @Test(timeout = 60_000) public void startsEmpty() { Assert.assertEquals(1, Shared.NAMES.size()); }
}

class Shared { static final List<String> NAMES = new ArrayList<>(); static int opened; static int forgotten; }
