package io.fixdetect.selection.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fixdetect.source.TestName;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JvmGraphTest {
    private static final List<String> TESTS =
            List.of("base.TaxTest", "base.RateTest", "cart.CartTest", "mail.MailTest", "mail.NotCompiledTest");

    @TempDir
    private static Path root;

    private static Graph graph;

    @BeforeAll
    static void compile() throws Exception {
        pom("", "parent", "");
        pom("base", "base_${scala}", "");
        pom("cart", "cart", "<dependencies><dependency><artifactId>base_2.13</artifactId></dependency></dependencies>");
        pom("mail", "mail", "");
        compile(
                "base",
                "main",
                Map.of(
                        "Rate", "public class Rate { public static final int VAT = 19; }",
                        "Tax",
                                "public class Tax { public Runnable due() { return new Runnable() { public void run() { System.exit(Rate.VAT); } }; } }",
                        "Coin", "public class Coin {}",
                        "Label", "public class Label { public static final int ONE = 1; }",
                        "Note", "public class Note { public static final String TEXT = \"x\"; }",
                        "Plugin", "public class Plugin {}",
                        "Bean", "@java.beans.JavaBean public class Bean {}",
                        "Unused", "public class Unused {}"));
        write("base/target/classes/META-INF/services/java.lang.Object", "base.Plugin\n");
        compile(
                "base",
                "test",
                Map.of(
                        "TaxTest",
                        "class TaxTest extends Contract { Tax tax; @Deprecated(since = Note.TEXT) void old() {} } class SecondTest {} class Helper {}",
                        "Contract",
                        "abstract class Contract {}",
                        "RateTest",
                        "class RateTest { String name = \"base.Rate\"; }"));
        compile(
                "cart",
                "main",
                Map.of(
                        "Cart",
                        "class Cart { void add(int n) { switch (n) { case base.Label.ONE: add(0); } } base.Tax tax; java.util.List<base.Coin> coins; }"));
        compile("cart", "test", Map.of("CartTest", "class CartTest { class Empty { Object cart = new Cart(); } }"));
        compile("mail", "test", Map.of("MailTest", "class MailTest {}"));
        graph = Graph.ofClasses(root);
    }

    private static Path write(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        return Files.writeString(root.resolve(path), text);
    }

    private static void pom(String module, String artifact, String more) throws IOException {
        write(
                Path.of(module, "pom.xml").toString(),
                "<project><artifactId>" + artifact + "</artifactId>" + more + "</project>");
    }

    private static void compile(String module, String set, Map<String, String> sources) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                "-proc:none",
                "-cp",
                root.resolve("base/target/classes") + File.pathSeparator + root.resolve("cart/target/classes"),
                "-d",
                root.resolve(module + (set.equals("main") ? "/target/classes" : "/target/test-classes"))
                        .toString()));
        for (Map.Entry<String, String> source : sources.entrySet()) {
            arguments.add(write(
                            module + "/src/" + set + "/java/" + module + "/" + source.getKey() + ".java",
                            "package " + module + "; " + source.getValue())
                    .toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
    }

    /** A digit is a distance, a question mark an unknown one, and a dot a test that is ruled out. */
    @ParameterizedTest
    @CsvSource({
        "base/src/main/java/base/Rate.java, 213.?",
        "base/src/main/java/base/Tax.java, 1.2.?",
        "base/src/main/java/base/Coin.java, ..2.?",
        "base/src/main/java/base/Label.java, ..2.?",
        "base/src/main/java/base/Note.java, 1...?",
        "base/src/test/java/base/Contract.java, 0...?",
        "base/src/main/java/base/Unused.java, ....?",
        "cart/src/test/java/cart/CartTest.java, ..0.?",
        "base/src/main/java/base/Plugin.java, ???.?",
        "base/src/main/java/base/Bean.java, ???.?",
        "base/src/main/java/base/Deleted.java, ???.?",
        "base/src/main/java/other/Tax.java, ???.?",
        "cart/src/main/resources/prices.csv, ..?.?",
        "mail/pom.xml, ...??",
        "pom.xml, ?????",
        ".mvn/jvm.config, ?????"
    })
    void aChangeReaches(String file, String expected) {
        AffectedTests reach = graph.reach(List.of(file));

        assertThat(TESTS.stream()
                        .map(test -> reach.distanceOf(new TestName(test + "#works"), ""))
                        .map(distance -> distance == AffectedTests.BEYOND
                                ? "."
                                : distance == AffectedTests.UNKNOWN ? "?" : "" + distance)
                        .collect(Collectors.joining()))
                .isEqualTo(expected);
    }

    @Test
    void theClassesOfAChangedTestFileAreKnownWhateverItsName() {
        String file = "base/src/test/java/base/TaxTest.java";
        Codebase codebase = Codebase.UNKNOWN.withGraph(graph);

        assertThat(codebase.filesOf(new TestName("base.SecondTest#works"))).containsExactly(file);
        assertThat(codebase.unknownTests(
                        Set.of("base.TaxTest"), Set.of(file), List.of(file, "base/src/test/java/base/Contract.java")))
                .containsOnlyKeys("base.SecondTest");
    }

    @Test
    void whatCannotBeReadIsNamed(@TempDir Path other) throws Exception {
        assertThatThrownBy(() -> Graph.ofClasses(other)).hasMessageContaining("has no compiled classes");
        Files.writeString(
                Files.createDirectories(other.resolve("target/classes")).resolve("A.class"), "text");
        assertThatThrownBy(() -> Graph.ofClasses(other)).hasMessageContaining("A.class: cannot be read as a class");
        Files.writeString(other.resolve("pom.xml"), "<project>");
        assertThatThrownBy(() -> Graph.ofClasses(other)).hasMessageContaining("pom.xml: cannot be read as a POM");
    }
}
