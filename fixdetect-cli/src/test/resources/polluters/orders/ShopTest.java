package c;

import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import java.util.logging.*;
import org.junit.jupiter.api.*;

class Shop { static final List<String> CART = new ArrayList<>(); static int visits; }

class CartTest {
    @Test void startsEmpty() { assertTrue(Shop.CART.isEmpty(), "the cart is not empty"); }
    @Test void isBroken() { fail(); }
}

class SaleTest {
    @Test void buys() { Shop.CART.add("tea"); }
    @Test void checksOut() { Shop.CART.clear(); }
    @Test void visits() { Shop.visits++; }
}

/** The agent cannot see this state, and it takes two tests to spoil it. */
class LogTest {
    static final Logger LOG = Logger.getLogger("c");

    @Test void isQuiet() { assertTrue(LOG.getLevel() == null || LOG.getUseParentHandlers()); }
}

class AuditTest { @Test void setsALevel() { LogTest.LOG.setLevel(Level.ALL); } }

class TraceTest { @Test void detaches() { LogTest.LOG.setUseParentHandlers(false); } }
