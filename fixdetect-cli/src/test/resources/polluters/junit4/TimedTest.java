package b;

import org.junit.*;
import org.junit.rules.Timeout;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/** The rule runs each set of parameters on another thread than the class's. */
@RunWith(Parameterized.class)
public class TimedTest {
    @ClassRule public static final Timeout LIMIT = Timeout.seconds(600);
    @Parameterized.Parameter public int size;

    @Parameterized.Parameters public static Object[] sizes() { return new Object[] {1, 2}; }
    @Test public void rests() {}
}
