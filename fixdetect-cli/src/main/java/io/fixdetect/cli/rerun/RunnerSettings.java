package io.fixdetect.cli.rerun;

import static java.util.Objects.requireNonNull;

import io.fixdetect.cli.git.Worktree;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The environment in which a test runner hides no failure behind a retry, and loads the code of the worktree that it runs
 * in. An option would break a runner that lacks it, so small scripts do that from within Python and Node.
 */
final class RunnerSettings {
    private static final String PYTHON = "sitecustomize.py";
    private static final String NODE = "no-retries.cjs";
    private static final String MOCHA = "mocha-no-retries.cjs";
    private static final List<String> SCRIPTS = List.of(PYTHON, NODE, MOCHA, "vitest-no-retries.cjs");

    private static final List<String> SEARCH_PATHS =
            List.of("PATH", "PYTHONPATH", "NODE_PATH", "CLASSPATH", "VIRTUAL_ENV");

    /** The last line of pytest-rerunfailures, and a line of the flaky plugin's report. */
    private static final Pattern PYTEST_RETRY =
            Pattern.compile("\\d+ passed.*\\d+ reruns?\\b.* in \\d|failed \\(\\d+ runs remaining out of");

    private final Path scripts;
    private final Map<String, String> inherited;

    RunnerSettings(Path scratch, Map<String, String> inherited) throws IOException {
        this.scripts = Files.createTempDirectory(scratch, "scripts");
        this.inherited = inherited;
        for (String name : SCRIPTS) {
            try (InputStream in = requireNonNull(RunnerSettings.class.getResourceAsStream(name))) {
                Files.copy(in, scripts.resolve(name));
            }
        }
    }

    /** Whether pytest says that it retried, as it does if the command has set a PYTHONPATH without our script. */
    static boolean pytestRetried(List<String> output) {
        return output.stream().anyMatch(line -> PYTEST_RETRY.matcher(line).find());
    }

    Map<String, String> variablesFor(Worktree tree) {
        Map<String, String> variables = new HashMap<>();
        for (String name : SEARCH_PATHS) {
            String paths = inherited.getOrDefault(name, "");
            if (!paths.isEmpty()) {
                variables.put(name, redirect(paths, tree));
            }
        }
        variables.merge("PYTHONPATH", scripts.toString(), (own, ours) -> ours + File.pathSeparator + own);
        variables.put("FIXDETECT_CHECKOUT", tree.original().toString());
        variables.put("FIXDETECT_WORKTREE", tree.top().toString());
        variables.put("NODE_OPTIONS", withScript("NODE_OPTIONS", NODE));
        variables.put("MOCHA_OPTIONS", withScript("MOCHA_OPTIONS", MOCHA));
        variables.put("PLAYWRIGHT_JUNIT_INCLUDE_RETRIES", "1");
        variables.put("CYPRESS_RETRIES", "0");
        // This one counts attempts.
        variables.put("RSPEC_RETRY_RETRY_COUNT", "1");
        return variables;
    }

    /** An entry that the worktree lacks, such as an ignored folder of tools, stays as it is. */
    private static String redirect(String paths, Worktree tree) {
        return Stream.of(paths.split(File.pathSeparator, -1))
                .map(path -> new File(tree.redirect(path)).exists() ? tree.redirect(path) : path)
                .collect(Collectors.joining(File.pathSeparator));
    }

    private String withScript(String variable, String script) {
        String path = scripts.resolve(script).toString().replace(File.separatorChar, '/');
        return (inherited.getOrDefault(variable, "") + " --require \"" + path + '"').strip();
    }
}
