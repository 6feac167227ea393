package io.fixdetect.changepoint.online;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.fixdetect.changepoint.Change;
import io.fixdetect.changepoint.Cost;
import io.fixdetect.changepoint.SegmentCosts;
import io.fixdetect.changepoint.Series;
import io.fixdetect.changepoint.Signals;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MonitorTest {
    private static final Family NORMAL = Family.gaussian(1);

    enum Kind {
        CUSUM,
        FOCUS,
        BAYESIAN;

        Monitor of(Family family) {
            return switch (this) {
                case CUSUM -> Monitor.cusum(family);
                case FOCUS -> Monitor.focus(family);
                case BAYESIAN -> Monitor.bayesian(family);
            };
        }
    }

    private static List<Alarm> alarms(Monitor monitor, double[] values) {
        return Arrays.stream(values)
                .mapToObj(monitor::add)
                .flatMap(Optional::stream)
                .toList();
    }

    private static byte[] saved(Monitor monitor) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        monitor.writeTo(new DataOutputStream(bytes));
        return bytes.toByteArray();
    }

    private static Monitor restored(byte[] bytes) throws IOException {
        return Monitor.readFrom(new DataInputStream(new ByteArrayInputStream(bytes)));
    }

    @ParameterizedTest
    @EnumSource
    void followsALevelUpAndDown(Kind kind) {
        List<Alarm> alarms = alarms(kind.of(NORMAL), Signals.noisy(1, 900, i -> 1e9 + Math.floorDiv(i, 300) % 2 * 2));

        assertThat(alarms).extracting(Alarm::direction).containsExactly(Change.Direction.UP, Change.Direction.DOWN);
        assertThat(alarms.get(1).index()).isCloseTo(600L, within(6L));
        assertThat(alarms.get(1).raisedAt()).isBetween(600L, 620L);
        assertThat(alarms.get(1).before()).isCloseTo(1e9 + 2, within(0.3));
    }

    @ParameterizedTest
    @EnumSource
    void seesFailuresStop(Kind kind) {
        double[] runs = Signals.runs("F.FF.F.F..FF.F".repeat(15) + ".".repeat(80));

        assertThat(alarms(kind.of(Family.bernoulli()), runs)).singleElement().satisfies(alarm -> {
            assertThat(alarm.index()).isEqualTo(210);
            assertThat(alarm.after()).isZero();
        });
    }

    @ParameterizedTest
    @EnumSource
    void goesOnAfterARestoreAsItWouldHave(Kind kind) throws IOException {
        double[] values = Signals.noisy(2, 600, i -> Math.floorDiv(i, 150) % 2 * 3);
        Monitor monitor = kind.of(NORMAL);
        List<Alarm> alarms = new ArrayList<>();
        for (double value : values) {
            monitor = restored(saved(monitor));
            monitor.add(value).ifPresent(alarms::add);
        }

        assertThat(alarms).hasSize(3).isEqualTo(alarms(kind.of(NORMAL), values));
    }

    @Test
    void aStateThatIsCutOffOrChangedIsRefused() throws IOException {
        Monitor monitor = Monitor.focus(NORMAL);
        alarms(monitor, Signals.noisy(1, 50, i -> 0));
        byte[] state = saved(monitor);

        assertThatThrownBy(() -> restored(Arrays.copyOf(state, 40))).hasMessageContaining("cut off");
        state[state.length - 9] ^= 1;
        assertThatThrownBy(() -> restored(state)).hasMessageContaining("damaged");
    }

    @Test
    void theRangeOfFocusHoldsTheChange() {
        assertThat(IntStream.range(0, 200).filter(seed -> {
                    SplittableRandom random = new SplittableRandom(seed);
                    double[] runs = IntStream.range(0, 600)
                            .mapToDouble(i -> random.nextDouble() < (i < 200 ? 0.3 : 0.02) ? 1 : 0)
                            .toArray();
                    return alarms(Monitor.focus(Family.bernoulli()), runs).stream()
                            .anyMatch(alarm -> alarm.earliest() <= 200 && 200 <= alarm.latest());
                }))
                .hasSizeGreaterThanOrEqualTo(185);
    }

    @ParameterizedTest
    @EnumSource
    void staysSmallOnACurveThatKeepsEveryCandidate(Kind kind) throws IOException {
        Monitor monitor = kind.of(NORMAL);

        assertThat(alarms(
                        monitor,
                        IntStream.range(0, 20_000).mapToDouble(i -> i * 1e-7).toArray()))
                .isEmpty();
        assertThat(saved(monitor)).hasSizeLessThan(5000);
    }

    @ParameterizedTest
    @EnumSource
    void aRefusedValueLeavesNoTrace(Kind kind) throws IOException {
        Monitor monitor = kind.of(Family.bernoulli());
        alarms(monitor, Signals.runs("F..F"));
        byte[] before = saved(monitor);

        assertThatThrownBy(() -> monitor.add(0.5)).hasMessageContaining("0 or 1");
        assertThatThrownBy(() -> kind.of(NORMAL).add(Double.NaN)).hasMessageContaining("NaN");
        assertThat(saved(monitor)).isEqualTo(before);
    }

    @Test
    void refusesAStateThatIsNewer() throws IOException {
        byte[] state = saved(Monitor.focus(NORMAL));

        state[0] = 2;
        assertThatThrownBy(() -> restored(state)).hasMessageContaining("newer");
    }

    @Property(tries = 200, seed = "7")
    void focusRaisesItsAlarmWhenATestOfEveryIndexWould(@ForAll long seed, @ForAll boolean binary) {
        double[] values = Arrays.stream(Signals.noisy(seed, 150, i -> i < 60 ? 0 : seed % 3 * 0.6))
                .map(value -> binary ? Math.signum(Math.max(0, value)) : value)
                .toArray();
        SegmentCosts costs = (binary ? Cost.binomial() : Cost.mean()).over(Series.of(values));
        IntToDoubleFunction evidence = length -> IntStream.range(1, length)
                .mapToDouble(cut -> (costs.of(0, length) - costs.of(0, cut) - costs.of(cut, length)) / 2)
                .max()
                .orElse(0);
        OptionalInt first = IntStream.rangeClosed(1, 150)
                .filter(length -> evidence.applyAsDouble(length) >= 6)
                .findFirst();

        List<Alarm> alarms = alarms(Monitor.focus(binary ? Family.bernoulli() : NORMAL, 6), values);

        assertThat(alarms.isEmpty()).isEqualTo(first.isEmpty());
        first.ifPresent(length -> {
            assertThat(alarms.get(0).raisedAt()).isEqualTo(length - 1);
            assertThat(alarms.get(0).evidence()).isCloseTo(evidence.applyAsDouble(length), within(1e-9));
        });
    }
}
