package io.fixdetect.cli.report;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Starts the installed browser. Given both paths, Selenium never runs its manager, which downloads and reports. */
final class Chromium {
    private Chromium() {}

    /** Skips the test where the browser is absent, unless it is required. */
    static ChromeDriver start(Path profile) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(find("chromium"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--window-size=1200,900",
                        "--user-data-dir=" + profile);
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL", "performance", "ALL"));
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(find("chromedriver"))
                .build();
        return new ChromeDriver(service, options);
    }

    private static File find(String program) {
        String property = "fixdetect." + program;
        Optional<Path> found = Optional.ofNullable(System.getProperty(property))
                .map(Path::of)
                .or(() -> Pattern.compile(File.pathSeparator)
                        .splitAsStream(System.getenv().getOrDefault("PATH", ""))
                        .map(folder -> Path.of(folder, program))
                        .filter(Files::isExecutable)
                        .findFirst())
                .filter(Files::isExecutable);
        String absent = program + " was not found; put it on PATH, or name it with -D" + property;
        assumeTrue(found.isPresent() || Boolean.getBoolean("fixdetect.requireBrowser"), absent);
        return found.orElseThrow(() -> new AssertionError(absent)).toFile();
    }
}
