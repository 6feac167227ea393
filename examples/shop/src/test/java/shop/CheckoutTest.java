package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class CheckoutTest {
    @Test
    void addsUpPrices() {
        Cart cart = new Cart();
        cart.add(250);
        cart.add(199);
        assertEquals(449, cart.total());
    }

    @Test
    void emptyCartCostsNothing() {
        assertEquals(0, new Cart().total());
    }

    @Test
    void connectsToPayments() throws Exception {
        Pool pool = new Pool();
        pool.open("payments");
        assertEquals("payments", pool.acquire());
    }
}
