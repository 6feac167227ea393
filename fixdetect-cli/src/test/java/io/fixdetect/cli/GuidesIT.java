package io.fixdetect.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fixdetect.testing.Xgboost;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Types the commands of a page's console blocks into one shell, in a folder that has only the examples, and expects the
 * output that the page shows. A line "..." there stands for any lines.
 */
class GuidesIT {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```console\n(.*?)^```");
    private static final Pattern STEP = Pattern.compile("(?m)^\\$ ((?:.*\\\\\n)*.*)\n((?:(?!\\$ ).*\n)*)");
    private static final String END = "-- the command has ended --";

    private record Step(String command, String output) {}

    @TempDir
    private Path home;

    static List<String> pages() throws IOException {
        List<String> names = new ArrayList<>();
        for (Path page : ManualTest.pages()) {
            if (!stepsOf(page).isEmpty()) {
                names.add(Cli.ROOT.relativize(page).toString());
            }
        }
        return names;
    }

    private static List<Step> stepsOf(Path page) throws IOException {
        return BLOCK.matcher(Files.readString(page))
                .results()
                .flatMap(block -> STEP.matcher(block.group(1)).results())
                .map(step -> new Step(step.group(1), step.group(2)))
                .toList();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("pages")
    void theCommandsPrintWhatThePageShows(String page) throws Exception {
        List<Step> steps = stepsOf(Cli.ROOT.resolve(page));
        // The next command may ask for the exit status.
        String script = steps.stream()
                .map(step -> step.command + "\nstatus=$?; echo '" + END + "'; (exit $status)\n")
                .collect(joining());

        String[] outputs = Cli.finish(shell(script)).out().split(END + "\n", -1);

        assertThat(outputs).hasSize(steps.size() + 1);
        SoftAssertions.assertSoftly(softly -> {
            for (int i = 0; i < steps.size(); i++) {
                String printed = withoutWhatVaries(outputs[i]);
                softly.assertThat(
                                patternOf(steps.get(i).output).matcher(printed).matches())
                        .withFailMessage("$ %s%nprints%n%s", steps.get(i).command, outputs[i])
                        .isTrue();
            }
        });
    }

    private static Pattern patternOf(String shown) {
        return Pattern.compile(withoutWhatVaries(shown)
                .lines()
                .map(line -> line.strip().equals("...") ? "(?s:.*?)(?m:^|\\z)" : Pattern.quote(line) + "\n")
                .collect(joining()));
    }

    /** Commits get their ids from the time at which they are made, and only a slow machine reports progress. */
    private static String withoutWhatVaries(String text) {
        return text.replaceAll("\\b[0-9a-f]{10}\\b", "COMMIT")
                .replaceAll("\\d{4}-\\d\\d-\\d\\d([ T]\\d\\d:\\d\\d(:\\d\\d)?)?", "DATE")
                .replaceAll("(?m)^read .* runs, up to .*\n| +$", "");
    }

    private ProcessBuilder shell(String script) throws Exception {
        PathUtils.copyDirectory(Cli.ROOT.resolve("examples"), home.resolve("examples"));
        Files.createSymbolicLink(
                home.resolve("fixdetect"), Cli.ROOT.resolve("fixdetect").toRealPath());
        Files.writeString(home.resolve(".gitconfig"), "[user]\nname = Zoe\nemail = z@example.com\n");
        String programs = programsFor(script);
        ProcessBuilder shell =
                new ProcessBuilder("sh", "-c", script).directory(home.toFile()).redirectErrorStream(true);
        Map<String, String> variables = shell.environment();
        // From Go 1.20 on, an empty cache means compiling the standard library.
        variables.putIfAbsent("XDG_CACHE_HOME", System.getProperty("user.home") + "/.cache");
        // Those of a CI system would give each build its job and branch.
        variables.keySet().retainAll(Set.of("PATH", "JAVA_HOME", "XDG_CACHE_HOME"));
        variables.put("PATH", programs + ":" + variables.get("PATH"));
        variables.put("HOME", home.toString());
        variables.put("TMPDIR", Files.createDirectory(home.resolve("tmp")).toString());
        // These calls are too short to gain from the optimising compiler.
        variables.put("JAVA_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        return shell;
    }

    /** The folders for the PATH. A page is skipped where a program that it uses is absent. */
    private String programsFor(String script) throws Exception {
        if (script.contains("pytest")) {
            Path launcher = Files.writeString(
                    home.resolve("pytest"), "#!/bin/sh\nexec " + Runners.python() + " -m pytest \"$@\"\n");
            assertThat(launcher.toFile().setExecutable(true)).isTrue();
        }
        if (script.contains("go test")) {
            Runners.requireGo();
        }
        assumeTrue(!script.contains("fixdetect select") || Xgboost.isAvailable(), "XGBoost cannot be loaded");
        if (script.contains("git ")) {
            Runners.requireGit();
        }
        return home + (script.contains("mocha") ? ":" + Runners.nodeModules().resolve(".bin") : "");
    }
}
