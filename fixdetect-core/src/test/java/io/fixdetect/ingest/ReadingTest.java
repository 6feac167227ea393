package io.fixdetect.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fixdetect.model.Build;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** A folder to write inputs to, and the warnings that reading them gave. */
public abstract class ReadingTest {
    protected final List<Warning> warnings = new ArrayList<>();

    @TempDir
    protected Path dir;

    protected Path write(String path, String content) throws IOException {
        return Fixtures.write(dir.resolve(path), content);
    }

    protected List<Build> history(Path path) throws InputException {
        return history(path, History.Layout.AUTO);
    }

    protected List<Build> history(Path path, History.Layout layout) throws InputException {
        List<Build> builds = new ArrayList<>();
        History.read(path, layout, builds::add, warnings::add);
        return builds;
    }

    protected void assertOneWarning(String... parts) {
        assertThat(warnings).singleElement().asString().contains(parts);
    }

    protected void assertRefused(Path path, String... parts) {
        assertThatThrownBy(() -> history(path))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(parts);
    }
}
