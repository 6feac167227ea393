package io.fixdetect.cli.git;

import io.fixdetect.ingest.InputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds a change that tells a test runner to retry. Where the runner cannot be reached to switch that off, as in a
 * container, such a change looks just like a fix. Retries in the code under test are none of these.
 */
public final class AddedRetries {
    /** What a setting looks like in files of some names. */
    private record Setting(Pattern path, Pattern text) {
        Setting(String path, String text) {
            this(Pattern.compile(path), Pattern.compile(text));
        }
    }

    private static final String OPTION = "\\bretr(?:y|ies)[\"']?\\s*:\\s*(?!0\\b)[^,}]+";

    private static final List<Setting> SETTINGS = List.of(
            new Setting("\\.[cm]?[jt]sx?$", "\\bjest\\.retryTimes\\((?!0\\))[^)]*"),
            new Setting("(?i)test|spec", "\\bthis\\.retries\\((?!0\\))[^)]+"),
            new Setting(
                    "\\.[cm]?[jt]sx?$",
                    "^\\s*(?:test|it|describe)\\b[\\w.]*\\(.{0,200}\\{[^{}]{0,200}(" + OPTION + ")"),
            new Setting("(?:vitest|vite|playwright|cypress)\\.config\\.|\\.mocharc", OPTION),
            new Setting("\\.py$", "(?:\\bmark\\.|@)flaky\\b(?:\\([^)]*)?"),
            new Setting("package\\.json$", "\\b(?:vitest|mocha|playwright)\\b.{0,200}(--retr(?:y|ies)[ =][1-9]\\d*)"),
            new Setting("\\.(?:ini|cfg|toml)$", "--(?:reruns|retries|force-flaky)\\b[ =]?\\d*"),
            new Setting("src/test/", "@(?:RetryingTest|RepeatedIfExceptionsTest)\\b|\\bretryAnalyzer\\s*="));

    private AddedRetries() {}

    /**
     * A file in which the newer code has a setting that the older has nowhere.
     *
     * @param newer a commit, or empty for the checkout's files
     */
    public static Optional<String> between(Checkout checkout, String older, Optional<String> newer)
            throws InputException {
        List<String> arguments = new ArrayList<>(List.of(newer.isPresent() ? "diff-tree" : "diff-index"));
        arguments.addAll(
                List.of("-r", "--patch", "--unified=0", "--no-prefix", "-G[Rr]etr|flaky|reruns|RepeatedIf", older));
        newer.ifPresent(arguments::add);
        arguments.add("--");
        return checkout.git().run(arguments, AddedRetries::inPatch);
    }

    private static Optional<String> inPatch(Reader patch) throws IOException {
        Map<String, Integer> gained = new LinkedHashMap<>();
        Map<String, String> files = new LinkedHashMap<>();
        BufferedReader lines = new BufferedReader(patch);
        String path = "";
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            if (line.startsWith("--- ") || line.startsWith("+++ ")) {
                path = line.endsWith("/dev/null")
                        ? path
                        : line.substring("+++ ".length()).strip();
            } else if (line.startsWith("+") || line.startsWith("-")) {
                boolean added = line.startsWith("+");
                for (String setting : settingsIn(path, line.substring(1))) {
                    gained.merge(setting, added ? 1 : -1, Integer::sum);
                    if (added) {
                        files.put(setting, path);
                    }
                }
            }
        }
        return files.entrySet().stream()
                .filter(file -> gained.getOrDefault(file.getKey(), 0) > 0)
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private static List<String> settingsIn(String path, String line) {
        if (line.strip().matches("(?s)(?://|#|/?\\*).*")) {
            return List.of();
        }
        return SETTINGS.stream()
                .filter(setting -> setting.path.matcher(path).find())
                .flatMap(setting -> setting.text.matcher(line).results())
                .map(found -> found.group(found.groupCount()).replaceAll("\\s", ""))
                .toList();
    }
}
