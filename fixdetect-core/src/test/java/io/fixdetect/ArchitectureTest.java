package io.fixdetect;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("io.fixdetect");

    /** From the top. A package may use only those on lower lines. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("io.fixdetect"),
            List.of("io.fixdetect.view", "io.fixdetect.store"),
            List.of("io.fixdetect.experiment", "io.fixdetect.timing"),
            List.of("io.fixdetect.tracking"),
            List.of("io.fixdetect.grouping", "io.fixdetect.ingest"),
            List.of("io.fixdetect.changepoint.online"),
            List.of("io.fixdetect.causal", "io.fixdetect.changepoint", "io.fixdetect.changepoint.fix"),
            List.of("io.fixdetect.model"));

    @Test
    void packagesUseOnlyLowerLayers() {
        List<String> sameOrAbove = new ArrayList<>(LAYERS.get(0));
        for (List<String> layer : LAYERS.subList(1, LAYERS.size())) {
            sameOrAbove.addAll(layer);
            for (String own : layer) {
                noClasses()
                        .that()
                        .resideInAPackage(own)
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(sameOrAbove.stream()
                                .filter(other -> !other.equals(own))
                                .toArray(String[]::new))
                        .allowEmptyShould(true)
                        .check(CORE);
            }
        }
    }

    @Test
    void everyPackageHasALayer() {
        noClasses()
                .should()
                .resideOutsideOfPackages(LAYERS.stream().flatMap(List::stream).toArray(String[]::new))
                .check(CORE);
    }

    @Test
    void onlyTheStoreNeedsSqlite() {
        noClasses()
                .that()
                .resideOutsideOfPackage("io.fixdetect.store")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.sqlite..")
                .check(CORE);
    }
}
