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
            List.of("action"),
            List.of("view"),
            List.of("service"),
            List.of("store"),
            List.of("experiment", "timing"),
            List.of("evaluation"),
            List.of("gate", "regroup", "blame", "crash"),
            List.of("issue"),
            List.of("decision", "owners"),
            List.of("history", "source"),
            List.of("symptom", "ingest"),
            List.of("causal", "changepoint", "state"),
            List.of("parameters"),
            List.of("model"));

    @Test
    void packagesUseOnlyLowerLayers() {
        List<String> sameOrAbove = new ArrayList<>(List.of("io.fixdetect"));
        for (List<String> layer : LAYERS) {
            layer.forEach(name -> sameOrAbove.add(withSubpackages(name)));
            for (String name : layer) {
                noClasses()
                        .that()
                        .resideInAPackage(withSubpackages(name))
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(sameOrAbove.stream()
                                .filter(other -> !other.equals(withSubpackages(name)))
                                .toArray(String[]::new))
                        .check(CORE);
            }
        }
    }

    @Test
    void everyPackageHasALayer() {
        noClasses()
                .that()
                .resideOutsideOfPackage("io.fixdetect")
                .should()
                .resideOutsideOfPackages(LAYERS.stream()
                        .flatMap(List::stream)
                        .map(ArchitectureTest::withSubpackages)
                        .toArray(String[]::new))
                .check(CORE);
    }

    private static String withSubpackages(String name) {
        return "io.fixdetect." + name + "..";
    }

    @Test
    void onlyTheStoreNeedsSqlite() {
        noClasses()
                .that()
                .resideOutsideOfPackage("io.fixdetect.store.sqlite")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.sqlite..")
                .check(CORE);
    }
}
