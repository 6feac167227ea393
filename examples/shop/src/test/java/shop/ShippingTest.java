package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.Set;
import org.junit.jupiter.api.Test;

class ShippingTest {
    @Test
    void ordersGetDistinctNumbers() throws InterruptedException {
        long first = Orders.nextNumber();
        Thread.sleep(77);
        assertNotEquals(first, Orders.nextNumber());
    }

    @Test
    void labelShowsOneNote() {
        assertEquals("fragile", new Label(Set.of("fragile")).print());
    }

    @Test
    void labelListsNotesInOrder() {
        assertEquals("fragile, gift", new Label(Set.of("fragile", "gift")).print());
    }
}
