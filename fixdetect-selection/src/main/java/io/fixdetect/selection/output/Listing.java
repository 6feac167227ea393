package io.fixdetect.selection.output;

import io.fixdetect.selection.Choice;
import io.fixdetect.selection.Selection;
import io.fixdetect.selection.Standing;
import io.fixdetect.selection.code.Codebase;
import io.fixdetect.source.TestName;
import io.fixdetect.view.text.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A file that tells a build tool what to run. */
public enum Listing {
    /** For Surefire's {@code includesFile}. */
    INCLUDES,
    /** The same, without the classes that are named for Failsafe. */
    UNIT_INCLUDES,
    /** For Failsafe's {@code includesFile}: only those. */
    INTEGRATION_INCLUDES,
    /** For the {@code excludesFile} of either. */
    EXCLUDES,
    /** An init script for Gradle. */
    GRADLE,
    /** One name a line. */
    PLAIN,
    /** A plugin for pytest. */
    PYTEST;

    static final String TITLE = "Written by fixdetect select tests.";

    public String of(Selection selection) {
        TestClasses classes = TestClasses.of(selection);
        return switch (this) {
            case INCLUDES -> includes(selection, classes, name -> true);
            case UNIT_INCLUDES -> includes(selection, classes, name -> !Codebase.isIntegrationTest(name));
            case INTEGRATION_INCLUDES -> includes(selection, classes, Codebase::isIntegrationTest);
            case EXCLUDES -> MavenPatterns.excludes(classes);
            case GRADLE -> GradleScript.leavingOut(classes.leftOut());
            case PYTEST -> PytestPlugin.leavingOut(classes.leftOut());
            case PLAIN ->
                selection.selected().stream()
                        .map(Listing::plainName)
                        .distinct()
                        .map(name -> Printable.line(name) + "\n")
                        .collect(Collectors.joining());
        };
    }

    /** A changed file may have tests that are not known yet, so its whole class is named. */
    private static String plainName(Choice choice) {
        return choice.standing() == Standing.CHANGED ? TestName.topLevelClass(choice.test()) : choice.test();
    }

    /** What this listing cannot say of a selection, as phrases. */
    public List<String> warnings(Selection selection) {
        List<String> warnings = new ArrayList<>();
        if (this == PLAIN || selection.everything().isPresent()) {
            return warnings;
        }
        List<String> selected = selection.selected().stream().map(Choice::test).toList();
        if (this == INCLUDES || this == UNIT_INCLUDES) {
            selected.stream()
                    .filter(test -> !TestClasses.isJavaName(TestName.topLevelClass(test)))
                    .findFirst()
                    .ifPresent(test -> warnings.add(
                            "an includes file can only select JVM classes, and " + test + " does not look like one"));
        }
        if (this == INCLUDES && selected.stream().map(TestName::topLevelClass).anyMatch(Codebase::isIntegrationTest)) {
            warnings.add("Surefire will also run the selected integration tests; give Failsafe a file of its own");
        }
        if (selected.stream().anyMatch(test -> test.contains("#"))) {
            warnings.add("the model selects single tests, but build tools are given their whole classes");
        }
        return warnings;
    }

    private static String includes(Selection selection, TestClasses classes, Predicate<String> wanted) {
        return selection.everything().isPresent() ? MavenPatterns.none() : MavenPatterns.includes(classes, wanted);
    }
}
