package io.fixdetect.release010;

import static org.assertj.core.api.Assertions.assertThat;

import fixdetect.testing.Xgboost;
import io.fixdetect.FixDetector;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

@EnabledIf(Xgboost.IS_AVAILABLE)
class DocumentedProgramsTest {
    @Test
    void runUnchanged(@TempDir Path folder) throws Exception {
        Path examples = Files.createSymbolicLink(folder.resolve("examples"), Shop.EXAMPLES);
        FixDetector.stored(folder.resolve("ci.db")).importFrom(Shop.changes(200));
        Files.writeString(
                Files.createDirectories(folder.resolve("target/surefire-reports"))
                        .resolve("TEST-shop.PoolTest.xml"),
                "<testsuite><testcase classname='shop.PoolTest' name='works'><error type='PoolError'/></testcase></testsuite>");
        Path output = folder.resolve("output.txt");

        int status = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin/java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        DocumentedPrograms.class.getName())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start()
                .waitFor();
        Files.delete(examples);

        assertThat(Files.readString(output))
                .contains(
                        "FIXED TimeoutException in Pool.acquire\n",
                        "shop/PoolTest",
                        " is now OPEN\n",
                        "green: false\n",
                        "changes: 60, 1, ",
                        "monitor: 1\n");
        assertThat(status).isZero();
    }
}
