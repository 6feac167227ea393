package io.fixdetect.source;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A path taken apart, so that {@code core/src/main/java/shop/Cart.java} and {@code core/src/test/java/shop/CartTest.java}
 * have the same module and package.
 *
 * @param module the folders above {@code src}, or all of them where there is none
 * @param sourceSet such as {@code main} or {@code test}, in the layout of Maven and Gradle; else empty
 * @param pack the folders below the source root
 */
public record SourcePath(List<String> module, String sourceSet, List<String> pack, String stem, String extension) {
    private static final Set<String> JVM = Set.of("java", "kt", "scala", "groovy");
    private static final Set<String> ROOTS = Set.of("java", "kotlin", "scala", "groovy", "resources");
    private static final Pattern TEST_SET = Pattern.compile("it|.*[tT]ests?");
    private static final Pattern JVM_TEST =
            Pattern.compile("(?!Abstract)(?:Test.*|.*(?:Tests?|TestCase|Spec|Suite|IT|ITCase)|IT[A-Z].*)");
    private static final Pattern OTHER_TEST = Pattern.compile(
            "test_.*\\.py|.*_(?:test|spec)\\.(?:py|go|rb|exs)|.*\\.(?:test|spec)\\.[cm]?[jt]sx?|.*Tests?\\.(?:cs|php)");

    public static SourcePath of(String path) {
        List<String> parts = List.of(path.split("/", -1));
        List<String> folders = parts.subList(0, parts.size() - 1);
        String file = parts.get(parts.size() - 1);
        int dot = file.lastIndexOf('.');
        String stem = dot > 0 ? file.substring(0, dot) : file;
        String extension = dot > 0 ? file.substring(dot + 1) : "";
        int src = folders.indexOf("src");
        if (src < 0) {
            return new SourcePath(folders, "", List.of(), stem, extension);
        }
        boolean hasSets = src + 2 < folders.size() && ROOTS.contains(folders.get(src + 2));
        return new SourcePath(
                folders.subList(0, src),
                hasSets ? folders.get(src + 1) : "",
                folders.subList(hasSets ? src + 3 : src + 1, folders.size()),
                stem,
                extension);
    }

    /** All that a class's name tells of its file. */
    public static SourcePath ofClass(String name) {
        if (name.indexOf('/') >= 0) {
            return of(TestName.beforeSelector(name));
        }
        List<String> parts = List.of(name.split("\\.", -1));
        return new SourcePath(List.of(), "", parts.subList(0, parts.size() - 1), parts.get(parts.size() - 1), "");
    }

    /** Whether it is JVM code among the tests, whatever its name. */
    public boolean isJvmTestCode() {
        return JVM.contains(extension)
                && TEST_SET.matcher(sourceSet).matches()
                && !pack.contains("src")
                && !stem.endsWith("-info");
    }

    /** Whether it is named as the usual runners expect of a test. */
    public boolean isNamedLikeTest() {
        return JVM.contains(extension)
                ? JVM_TEST.matcher(stem).matches()
                : OTHER_TEST.matcher(stem + '.' + extension).matches();
    }

    public static boolean isNamedLikeJvmTest(String className) {
        return JVM_TEST.matcher(className.substring(className.lastIndexOf('.') + 1))
                .matches();
    }

    public boolean isJvm() {
        return JVM.contains(extension);
    }

    public String className() {
        return pack.isEmpty() ? stem : String.join(".", pack) + '.' + stem;
    }
}
