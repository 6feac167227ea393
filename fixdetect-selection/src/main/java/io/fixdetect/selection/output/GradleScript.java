package io.fixdetect.selection.output;

import java.util.Collection;

/** An init script that has every test task of a Gradle build leave classes out, so that whatever is not known still runs. */
final class GradleScript {
    /** A string in a class file holds at most 65,535 bytes, and a character takes up to three. */
    private static final int LONGEST_STRING = 20_000;

    private static final String HEAD = "// " + Listing.TITLE + " Use: gradle test --init-script THIS_FILE\n";

    /** A project whose tests are all left out would fail the build, where it filters them and always from Gradle 9 on. */
    private static final String SCRIPT = """
            def leftOut = ['''
            %s'''].collectMany { it.tokenize('\\r\\n') } as HashSet
            allprojects {
                tasks.withType(Test).configureEach { task ->
                    task.inputs.property('fixdetectLeftOut', leftOut)
                    task.exclude { file ->
                        !file.directory && leftOut.contains(file.path.replaceFirst(/(?<=.)(\\$.*)?\\.class$/, '').replace('/', '.'))
                    }
                    task.filter.failOnNoMatchingTests = false
                    if (task.hasProperty('failOnNoDiscoveredTests')) {
                        task.failOnNoDiscoveredTests.set(false)
                    }
                }
            }
            """;

    private GradleScript() {}

    static String leavingOut(Collection<String> classes) {
        if (classes.isEmpty()) {
            return HEAD;
        }
        StringBuilder names = new StringBuilder();
        int stringStart = 0;
        for (String name : classes) {
            // Groovy may turn Unicode escapes into characters before it looks for the end of a string.
            String line = Escapes.of(name).replace(Escapes.of("'"), "\\'") + '\n';
            if (names.length() + line.length() - stringStart > LONGEST_STRING) {
                names.append("''', '''\n");
                stringStart = names.length();
            }
            names.append(line);
        }
        return HEAD + SCRIPT.formatted(names);
    }
}
