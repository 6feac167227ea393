package io.fixdetect.cli;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Git and the test runners of other languages. A test is skipped where its program is absent, unless they are required. */
final class Runners {
    private static final Path PACKAGES = Cli.ROOT.resolve("fixdetect-cli/src/test/runners/node_modules");

    private static final Set<String> WORKING = ConcurrentHashMap.newKeySet();

    private Runners() {}

    /** The system's own Python has its packages, also where another one comes first on the PATH. */
    static String python() throws Exception {
        for (String python : List.of("/usr/bin/python3", "python3")) {
            if (succeeds(python + " -c 'import pytest, pytest_rerunfailures, xdist'")) {
                return python;
            }
        }
        throw absent("no python3 has pytest, pytest-rerunfailures and pytest-xdist");
    }

    static Path nodeModules() throws Exception {
        if (!Files.isDirectory(PACKAGES) || !succeeds("node --version")) {
            throw absent("the JavaScript runners need Node and 'npm ci' in " + PACKAGES.getParent());
        }
        return PACKAGES.toRealPath();
    }

    static void requireGo() throws Exception {
        require("go version");
    }

    static void requireGit() throws Exception {
        require("git --version");
    }

    static void require(String command) throws Exception {
        if (!WORKING.contains(command) && !succeeds(command)) {
            throw absent("'" + command + "' fails");
        }
        WORKING.add(command);
    }

    private static boolean succeeds(String command) throws Exception {
        return Cli.finish(new ProcessBuilder("sh", "-c", command)).status() == 0;
    }

    private static AssertionError absent(String what) {
        assumeTrue(Boolean.getBoolean("fixdetect.requireRunners"), what);
        return new AssertionError(what);
    }
}
