package shop;

import java.util.ArrayList;
import java.util.List;

final class Cart {
    private final List<Integer> pricesInCents = new ArrayList<>();

    void add(int priceInCents) {
        pricesInCents.add(priceInCents);
    }

    int total() {
        return pricesInCents.stream().mapToInt(Integer::intValue).sum();
    }
}
