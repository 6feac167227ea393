package io.fixdetect.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.Build;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChangesTest extends ReadingTest {
    @Test
    void listedBuildsGetTheirPathsAndOthersNone() throws IOException {
        byte[] csv = Fixtures.gzip("Path;added;Build\nsrc\\A.java;3;1\nB.java;1;2\nsrc/A.java;;1\nC.java;;1\n");
        Changes changes = Changes.read(Fixtures.write(dir.resolve("c.csv"), csv), warnings::add);
        Build knowing = Build.builder("4", 4).changedFiles(List.of("D.java")).build();

        assertThat(changes.builds()).containsExactly("1", "2");
        assertThat(changes.applyTo(Build.builder("1", 1).build()).changedFiles())
                .contains(List.of("src/A.java", "C.java"));
        assertThat(changes.applyTo(Build.builder("3", 3).build()).changedFiles())
                .contains(List.of());
        assertThat(changes.applyTo(knowing)).isEqualTo(knowing);
    }

    @Test
    void aFileWithoutRowsGivesAWarning() throws IOException {
        assertThat(Changes.read(write("c.csv", "build,path"), warnings::add).builds())
                .isEmpty();
        assertOneWarning("has no rows");
    }
}
