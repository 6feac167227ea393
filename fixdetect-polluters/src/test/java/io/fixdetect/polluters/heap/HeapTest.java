package io.fixdetect.polluters.heap;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.polluters.Jvm;
import io.fixdetect.polluters.code.CodeIndex;
import io.fixdetect.polluters.code.ProjectClasses;
import io.fixdetect.polluters.code.Requests;
import io.fixdetect.polluters.filter.HeapFilter;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import shop.Shop;

class HeapTest {
    private HeapFilter filter = new HeapFilter(List.of(), List.of());

    /** Also checks that the quick look, which spares most tests a second snapshot, misses no change. */
    private List<String> changesBy(Runnable test) throws ReflectiveOperationException {
        Shop.reset();
        Heap heap = new Heap(Jvm.WITHOUT_AGENT, filter, new ProjectClasses());
        heap.addFresh(Shop.class);
        Snapshot before = heap.snapshot();
        assertThat(before.stillHolds()).isTrue();

        test.run();

        List<StateDiff> changes = heap.compare(
                before,
                before.roots(),
                heap.snapshot(),
                new Requests(new CodeIndex(new ProjectClasses()), "shop.Unknown"));
        assertThat(changes.isEmpty() || !before.stillHolds()).isTrue();
        return changes.stream()
                .map(change -> change.path() + ": " + change.summary())
                .toList();
    }

    @Test
    void namesThePathToWhatChanged() throws Exception {
        assertThat(changesBy(() -> Shop.visits++)).containsExactly("shop.Shop.visits: 0 -> 1");
        assertThat(changesBy(() -> Shop.stock[1]--)).containsExactly("shop.Shop.stock: [5, 5] -> [5, 4]");
        assertThat(changesBy(() -> Shop.cart.add("tea"))).containsExactly("shop.Shop.cart: size 0 -> 1");
        assertThat(changesBy(() -> Shop.orders.get("a").customer = "max"))
                .containsExactly("shop.Shop.orders[a].customer: \"lee\" -> \"max\"");
    }

    @Test
    void anEqualCopyIsNoChangeEvenWithACycle() throws Exception {
        assertThat(changesBy(Shop::reset)).isEmpty();
    }

    @Test
    void aCollectionThatGrewAndShrankAgainIsNoChange() throws Exception {
        assertThat(changesBy(() -> {
                    Shop.cart.addAll(Collections.nCopies(100, "tea"));
                    Shop.cart.clear();
                }))
                .isEmpty();
    }

    @Test
    void twoFieldsThatNoLongerShareAnObjectAreAChange() throws Exception {
        assertThat(changesBy(() -> {
                    Shop.latest.next = new Shop.Order("kim");
                    Shop.latest.next.next = Shop.latest.next;
                }))
                .singleElement()
                .asString()
                .startsWith("shop.Shop.latest.next: ");
    }

    @Test
    void seesASystemProperty() throws Exception {
        try {
            assertThat(changesBy(() -> System.setProperty("shop.open", "no")))
                    .singleElement()
                    .asString()
                    .startsWith("System.properties[shop.open]: ");
        } finally {
            System.clearProperty("shop.open");
        }
    }

    @Test
    void aCacheCountsOnlyIfItIsIncludedAndAnIgnoredFieldNever() throws Exception {
        Runnable test = () -> {
            Shop.priceCache.put("tea", "3");
            Shop.visits++;
        };
        assertThat(changesBy(test)).singleElement().asString().startsWith("shop.Shop.visits");

        filter = new HeapFilter(List.of("*.visits"), List.of("shop.Shop"));
        assertThat(changesBy(test)).singleElement().asString().startsWith("shop.Shop.priceCache");
    }
}
