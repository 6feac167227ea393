package io.fixdetect.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.ingest.BuildSource;
import io.fixdetect.ingest.History;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Warning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import org.junit.jupiter.api.Test;

class ReleasedInterfaceTest {
    private static final Path RELEASED = Cli.ROOT.resolve("fixdetect-cli/src/test/releases/interface.txt");
    private static final SortedSet<String> CURRENT = PublicInterface.lines();

    @Test
    void nothingThatWasReleasedIsGone() throws IOException {
        assertThat(Files.readAllLines(RELEASED))
                .isNotEmpty()
                .filteredOn(line -> !CURRENT.contains(line))
                .isEmpty();
    }

    @Test
    void nothingBecomesPublicByAccident() throws IOException {
        Set<String> released = Set.copyOf(Files.readAllLines(RELEASED));

        List<String> added =
                CURRENT.stream().filter(line -> !released.contains(line)).toList();

        assertThat(added)
                .withFailMessage(
                        "Mark these @Internal, or promise them for good by adding them to %s:%n%s",
                        RELEASED, String.join("\n", added))
                .isEmpty();
    }

    @Test
    void noSignatureNamesAnInternalType() {
        Set<String> internal = Set.copyOf(PublicInterface.otherTypes());

        assertThat(CURRENT)
                .filteredOn(line -> !Collections.disjoint(internal, List.of(line.split("[^\\w.$]+", -1))))
                .isEmpty();
    }

    /** The readers below {@code ingest} use these released types, which cannot move out of it. */
    @Test
    void noModuleHasACycleOfPackages() {
        slices().matching("io.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(
                        resideInAPackage("io.fixdetect.ingest.*"),
                        belongToAnyOf(InputException.class, Warning.class, BuildSource.class, History.Layout.class))
                .check(PublicInterface.MAIN_CLASSES);
    }
}
