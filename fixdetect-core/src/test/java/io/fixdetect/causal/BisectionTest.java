package io.fixdetect.causal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;

class BisectionTest {
    private final SplittableRandom random = new SplittableRandom(1);

    private static List<Integer> search(Bisection search, IntPredicate fails, Set<Integer> untestable) {
        for (int run = 0; run < 3000 && !search.isSettled(0.95); run++) {
            int commit = search.next();
            if (untestable.contains(commit)) {
                search.skip(commit);
            } else {
                search.record(commit, fails.test(commit));
            }
        }
        assertThat(search.isSettled(0.95)).isTrue();
        return search.suspects().commits();
    }

    @Test
    void findsAFlakyCulpritAsOftenAsItClaims() {
        int right = 0;
        for (int trial = 0; trial < 200; trial++) {
            int culprit = 1 + trial % 20;
            List<Integer> found =
                    search(Bisection.ofLine(21), commit -> commit >= culprit && random.nextDouble() < 0.2, Set.of());
            right += found.equals(List.of(culprit)) ? 1 : 0;
        }
        assertThat(right).isGreaterThanOrEqualTo(190);
    }

    @Test
    void aHardBreakAmongThousandsTakesFewRuns() {
        Bisection search = Bisection.ofLine(2000);

        assertThat(search(search, commit -> commit >= 1234, Set.of())).containsExactly(1234);
        assertThat(search.runsWith(0).runs()).isLessThan(35);
    }

    @Test
    void findsACulpritOnAMergedBranch() {
        // 1-2 and 3-4 branch off 0, and 5 merges them.
        List<List<Integer>> parents = List.of(List.of(), List.of(0), List.of(1), List.of(0), List.of(3), List.of(2, 4));

        assertThat(search(new Bisection(parents), Set.of(2, 5)::contains, Set.of()))
                .containsExactly(2);
        assertThat(search(new Bisection(parents), Set.of(5)::contains, Set.of()))
                .containsExactly(5);
    }

    @Test
    void noticesThatTheGoodCommitIsBad() {
        assertThat(search(Bisection.ofLine(10), commit -> random.nextBoolean(), Set.of()))
                .containsExactly(0);
    }

    @Test
    void commitsThatCannotBeTestedLeaveARange() {
        assertThat(search(Bisection.ofLine(10), commit -> commit >= 5, Set.of(4, 5)))
                .containsExactly(4, 5, 6);
    }

    @Test
    void passesAloneNeverSettleIt() {
        Bisection search = Bisection.ofLine(2);
        for (int run = 0; run < 500; run++) {
            assertThat(search.next()).isEqualTo(1);
            search.record(1, false);
        }
        assertThat(search.isSettled(0.5)).isFalse();
    }

    @Test
    void refusesAParentThatComesLater() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Bisection(List.of(List.of(), List.of(1))));
    }
}
