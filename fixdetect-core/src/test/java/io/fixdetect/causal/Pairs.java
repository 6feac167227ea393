package io.fixdetect.causal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;

/** Two literal histories of equal length, in which F is a failure. */
final class Pairs {
    private Pairs() {}

    static Pair of(String one, String other) {
        assertThat(other).hasSameSizeAs(one);
        return new Pair(failures(one), failures(other), one.length());
    }

    private static int[] failures(String history) {
        return IntStream.range(0, history.length())
                .filter(run -> history.charAt(run) == 'F')
                .toArray();
    }
}
