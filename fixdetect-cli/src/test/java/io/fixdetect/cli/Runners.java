package io.fixdetect.cli;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The test runners of other languages. A test is skipped where its runner is absent, unless they are required. */
final class Runners {
    private static final Path PACKAGES = Cli.ROOT.resolve("fixdetect-cli/src/test/runners/node_modules");

    private static boolean hasGit;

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
        if (!succeeds("go version")) {
            throw absent("there is no go on the PATH");
        }
    }

    static synchronized void requireGit() throws Exception {
        hasGit = hasGit || succeeds("git --version");
        if (!hasGit) {
            throw absent("there is no git on the PATH");
        }
    }

    private static boolean succeeds(String command) throws Exception {
        return Cli.finish(new ProcessBuilder("sh", "-c", command)).status() == 0;
    }

    private static AssertionError absent(String what) {
        assumeTrue(Boolean.getBoolean("fixdetect.requireRunners"), what);
        return new AssertionError(what);
    }
}
