package a;

import java.util.*;
import org.junit.jupiter.api.*;

class ZRestlessTest {
    static final Map<Integer, Integer> BUSY = new HashMap<>();

    @BeforeAll static void start() {
        Thread writer = new Thread(() -> { for (int i = 0; ; i++) { BUSY.put(i, i); BUSY.remove(i - 500); } });
        writer.setDaemon(true);
        writer.start();
    }

    @RepeatedTest(3) void passes() {}
}
