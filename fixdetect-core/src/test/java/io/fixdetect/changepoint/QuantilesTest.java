package io.fixdetect.changepoint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class QuantilesTest {
    @Property(tries = 500, seed = "1")
    void agreeWithSorting(@ForAll long seed, @ForAll boolean ties) {
        SplittableRandom random = new SplittableRandom(seed);
        double[] values = random.doubles(random.nextInt(1, 200), -3, 3)
                .map(value -> ties ? Math.rint(value) : value)
                .toArray();
        double[] sorted = Arrays.stream(values).sorted().toArray();
        int rank = random.nextInt(values.length);

        // Adding zero makes a negative zero equal to zero.
        assertThat(Quantiles.atRank(values.clone(), rank) + 0.0).isEqualTo(sorted[rank] + 0.0);
        assertThat(Quantiles.median(values) + 0.0)
                .isEqualTo((sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2 + 0.0);
    }
}
