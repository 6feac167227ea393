package io.fixdetect.selection.output;

import io.fixdetect.selection.Choice;
import io.fixdetect.selection.Selection;
import io.fixdetect.selection.Standing;
import io.fixdetect.selection.code.Codebase;
import io.fixdetect.source.TestName;
import io.fixdetect.view.text.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
    PLAIN;

    private static final String TITLE = "Written by fixdetect select tests.";

    /** Without any pattern, Surefire falls back on its defaults. */
    private static final String NOTHING = "fixdetect/NoTestIsSelected.java";

    /** Surefire's default, which any other exclusion replaces. */
    private static final String NESTED_CLASSES = "**/*$*";

    /** It leaves classes out, so that whatever is not known still runs. */
    private static final String SCRIPT = """
            // %s Use: gradle test --init-script THIS_FILE
            def leftOut = '''%s'''.tokenize() as Set
            allprojects {
                tasks.withType(Test).configureEach {
                    inputs.property('fixdetectLeftOut', leftOut)
                    exclude { !it.directory && it.path.replaceFirst(/(\\$.*)?\\.class$/, '').replace('/', '.') in leftOut }
                }
            }
            """;

    public String of(Selection selection) {
        JvmClasses classes = JvmClasses.of(selection);
        return switch (this) {
            case INCLUDES -> includes(selection, classes, name -> true);
            case UNIT_INCLUDES -> includes(selection, classes, name -> !Codebase.isIntegrationTest(name));
            case INTEGRATION_INCLUDES -> includes(selection, classes, Codebase::isIntegrationTest);
            case EXCLUDES ->
                patterns(Stream.concat(
                        Stream.of(NESTED_CLASSES), classes.leftOut().stream().map(Listing::pattern)));
            case GRADLE -> gradle(classes.leftOut());
            case PLAIN ->
                lines(selection.selected().stream()
                        .map(Listing::plainName)
                        .distinct()
                        .map(Printable::line));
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
                    .filter(test -> !JvmClasses.isClassName(TestName.topLevelClass(test)))
                    .findFirst()
                    .ifPresent(test -> warnings.add(
                            "some selected tests are no JVM classes and cannot be included, such as " + test));
        }
        if (this == INCLUDES && selected.stream().map(TestName::topLevelClass).anyMatch(Codebase::isIntegrationTest)) {
            warnings.add("Surefire will also run the selected integration tests; give Failsafe a file of its own");
        }
        if (selected.stream().anyMatch(test -> test.contains("#"))) {
            warnings.add("the model selects single tests, but build tools are given their whole classes");
        }
        return warnings;
    }

    private static String includes(Selection selection, JvmClasses classes, Predicate<String> wanted) {
        List<String> patterns =
                classes.selected().stream().filter(wanted).map(Listing::pattern).toList();
        return patterns(
                selection.everything().isPresent()
                        ? Stream.of()
                        : patterns.isEmpty() ? Stream.of(NOTHING) : patterns.stream());
    }

    private static String pattern(String className) {
        return className.replace('.', '/') + ".java";
    }

    private static String patterns(Stream<String> patterns) {
        return "# " + TITLE + "\n" + lines(patterns);
    }

    private static String gradle(Set<String> leftOut) {
        return SCRIPT.formatted(TITLE, "\n" + lines(leftOut.stream()));
    }

    private static String lines(Stream<String> lines) {
        return lines.map(line -> line + "\n").collect(Collectors.joining());
    }
}
