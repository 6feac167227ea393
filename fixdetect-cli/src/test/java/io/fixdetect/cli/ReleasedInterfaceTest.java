package io.fixdetect.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.fixdetect.ingest.BuildSource;
import io.fixdetect.ingest.History;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Warning;
import io.fixdetect.model.Internal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** With the programs in {@code io.fixdetect.release010}, this holds what the released docs show. */
class ReleasedInterfaceTest {
    private static final JavaClasses MAIN_CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("io.fixdetect");

    /** Each line is a command, followed by those of its options that the docs show. */
    static List<String> releasedCommands() throws IOException {
        List<String> lines = new ArrayList<>();
        for (Path release : ReleasedDataTest.releases()) {
            lines.addAll(Files.readAllLines(release.resolve("commands.txt")));
        }
        return lines;
    }

    @ParameterizedTest
    @MethodSource("releasedCommands")
    void everyReleasedCommandStillTakesItsOptions(String line) {
        CommandLine command = Main.commandLine(Map.of());
        for (String word : line.split(" ", -1)) {
            if (word.startsWith("-")) {
                assertThat(command.getCommandSpec().optionsMap()).containsKey(word);
            } else {
                assertThat(command.getSubcommands()).containsKey(word);
                command = command.getSubcommands().get(word);
            }
        }
    }

    @Test
    void theReleasedProgramsUseNothingInternal() {
        JavaClasses programs = new ClassFileImporter().importPackages("io.fixdetect.release010");

        assertThat(programs.stream().flatMap(program -> program.getAccessesFromSelf().stream()))
                .filteredOn(
                        access -> MAIN_CLASSES.contain(access.getTargetOwner().getName()))
                .isNotEmpty()
                .allMatch(access ->
                        isPromised(MAIN_CLASSES.get(access.getTargetOwner().getName()))
                                && !access.getTarget().isAnnotatedWith(Internal.class));
    }

    @Test
    void noPromisedSignatureNamesAnInternalType() {
        List<JavaMember> promised = MAIN_CLASSES.stream()
                .filter(ReleasedInterfaceTest::isPromised)
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .filter(member -> !member.isAnnotatedWith(Internal.class))
                .toList();

        assertThat(promised)
                .isNotEmpty()
                .allMatch(member -> member.getAllInvolvedRawTypes().stream()
                        .filter(type -> MAIN_CLASSES.contain(type.getName()))
                        .allMatch(ReleasedInterfaceTest::isPromised));
    }

    private static boolean isPromised(JavaClass type) {
        return !type.getName().matches("io\\.fixdetect\\.(cli|polluters)\\..*")
                && type.getModifiers().contains(JavaModifier.PUBLIC)
                && !type.isAnnotatedWith(Internal.class)
                && !type.getPackage().isAnnotatedWith(Internal.class)
                && type.getEnclosingClass()
                        .map(ReleasedInterfaceTest::isPromised)
                        .orElse(true);
    }

    /** The readers below {@code ingest} use these released types, which cannot move out of it. */
    @Test
    void noModuleHasACycleOfPackages() {
        slices().matching("io.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(
                        resideInAPackage("io.fixdetect.ingest.*.."),
                        belongToAnyOf(InputException.class, Warning.class, BuildSource.class, History.Layout.class))
                .check(MAIN_CLASSES);
    }
}
