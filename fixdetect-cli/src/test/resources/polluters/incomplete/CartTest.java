package g;

import org.junit.jupiter.api.Test;

class CartTest {
    @Test void passes() {}
    @Test void needsTheCart() { new Cart(); }
}

/** The test deletes this class. */
class Cart {}
