package io.fixdetect.cli.rerun;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.TestId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestFilterTest {
    @TempDir
    private Path folder;

    private String filter(String command, boolean wide, String... tests) {
        return TestFilter.of(Stream.of(tests).map(TestId::new).toList(), List.of(command.split(" ", -1)), folder, wide);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.BTest#plain | a.BTest#plain",
                "a.BTest#withDir(Path) | a.BTest#withDir",
                "a.BTest#param(int, String)[2] | a.BTest#param",
                "a.BTest#param{int, String}[2] | a.BTest#param",
                "a.BTest#old[0: a, b] | a.BTest#old*",
                "a.BTest#twice (2) | a.BTest#twice",
                "a.BTest$Inner#deep(TestInfo) | a.BTest$Inner#deep",
                "a.BTest$when empty#deep | a.BTest,a.BTest$*",
                "a.BTest#[1] one, two | a.BTest",
                "a.BTest#initializationError | a.BTest",
                "tests.test_b.TestPool#test_c[1-2] | tests.test_b.TestPool#test_c[1-2]",
                "tests.test_b#test_c[<tmp>/a] | tests.test_b#test_c",
                "b.test.js#pool > drains | b.test.js#pool > drains"
            })
    void mavenAndAnUnknownRunnerGetNamesWithCommasBetween(String test, String entry) {
        assertThat(filter("./test.sh", false, test)).isEqualTo(entry);
    }

    /** The runner is told by the command, or else by a file. */
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "./gradlew test; pom.xml; a.BTest#c(int)[1]; a.CTest#d; --tests=a.BTest.c --tests=a.CTest.d",
                "./test.sh; build.gradle.kts; a.BTest#c; a.BTest#[1] x; --tests=a.BTest.c --tests=a.BTest",
                "mvn test; build.gradle; a.BTest#c; a.BTest#d; a.BTest#c,a.BTest#d",
                "tox; tests/test_b.py; tests.test_b.TestPool#test_c[a b]; tests.test_b#test_d; tests/test_b.py::TestPool::test_c tests/test_b.py::test_d",
                "pytest; tests/test_b.py; tests.test_b; tests.test_b; tests/test_b.py",
                "pytest; tests/test_b.py; tests.test_b#test_c; tests.test_gone#test_d; ''",
                "pytest; tests/test_b.py; tests.test_b#test_c; tests.test_b#x --basetemp=/; ''",
                "pytest; -p.py; -p#test_c; -p#test_d; ''",
                "go test ./...; x; shop/pool#TestDrains/at_once; shop#TestPays; ^(TestDrains|TestPays)$",
                "make check; go.mod; shop#TestPays; shop#TestPays/x; ^(TestPays)$",
                "gotestsum; go.mod; shop#TestPays; shop#[build failed]; ''",
                "npx vitest; x; b.test.js#pool > drains (1+1); b.test.js#`$(id)` -x; pool\\W+drains\\W+1\\W+1|id\\W+x",
                "npm test; package.json; Pool#drains; Pool#opens <port> twice; drains|opens",
                "npm test; package.json; Pool#drains; Pool#\u6c60; ''"
            })
    void eachRunnerGetsItsOwnForm(String command, String file, String test, String other, String value)
            throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.createFile(folder.resolve(file));

        assertThat(filter(command, false, test, other)).isEqualTo(value);
    }

    @Test
    void namesEachMethodOnce() {
        assertThat(filter("mvn", false, "a.B#c(int)[1]", "a.B#c(int)[2]", "a.B#d"))
                .isEqualTo("a.B#c,a.B#d");
    }

    @Test
    void namesTheClassesOfMoreTestsThanAVariableHolds() {
        String[] many = IntStream.range(0, 20_000)
                .mapToObj(number -> "a.B#test" + number)
                .toArray(String[]::new);

        assertThat(filter("mvn", false, many)).isEqualTo("a.B");
    }

    @Test
    void widensToNestedClassesOrToAllTests() {
        assertThat(filter("mvn", true, "a.B#c")).isEqualTo("a.B,a.B$*");
        assertThat(filter("mvn", true, "The pool#c")).isEmpty();
        assertThat(filter("jest", true, "The pool#c")).isEmpty();
    }
}
