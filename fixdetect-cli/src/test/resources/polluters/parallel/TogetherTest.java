package d;

import java.util.concurrent.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.api.parallel.*;

@Execution(ExecutionMode.CONCURRENT)
class TogetherTest {
    static final CountDownLatch BOTH = new CountDownLatch(2);

    @RepeatedTest(2) void meets() throws InterruptedException { BOTH.countDown(); BOTH.await(); }
}
