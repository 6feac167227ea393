package b;

public class ExitTest {
    @org.junit.Test public void exits() { System.exit(3); }
}
