package io.fixdetect.cli.common;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.Build;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressTest {
    @Test
    void speaksEveryTwoSecondsAndNotBefore() {
        List<String> said = new ArrayList<>();
        AtomicLong clock = new AtomicLong();
        Progress progress = new Progress(said::add, () -> clock.getAndAdd(500_000_000));

        for (int build = 1; build <= 9; build++) {
            progress.read(Build.builder("" + build, build).build());
        }

        assertThat(said).containsExactly("read 4 builds and 0 runs, up to #4", "read 8 builds and 0 runs, up to #8");
    }
}
