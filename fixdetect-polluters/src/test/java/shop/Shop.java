package shop;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** State for the agent to look at. It is outside our packages, which the agent takes for a tool's. */
public final class Shop {
    public static int visits;
    public static int[] stock;
    public static List<String> cart;
    public static Map<String, Order> orders;
    public static Order latest;
    public static Map<String, String> priceCache;

    public static final class Order {
        public String customer;
        public Order next;

        public Order(String customer) {
            this.customer = customer;
        }
    }

    private Shop() {}

    public static void reset() {
        visits = 0;
        stock = new int[] {5, 5};
        cart = new ArrayList<>();
        latest = new Order("kim");
        latest.next = latest;
        orders = new HashMap<>(Map.of("a", new Order("lee")));
        priceCache = new HashMap<>();
    }
}
