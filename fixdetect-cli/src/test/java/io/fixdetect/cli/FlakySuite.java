package io.fixdetect.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A project for a real test runner, whose test {@code drains} fails as many attempts of a run as the variable {@code
 * UNLUCKY} says. The code under test is in one file, in which {@code < unlucky} is the flake and {@code 90} a price.
 */
record FlakySuite(Project project, String source, String commentSign, List<String> command) {
    private static final String PYTHON = """
            import os

            unlucky = int(os.environ["UNLUCKY"])
            attempts = []


            def free():
                attempts.append(1)
                return 4 if len(attempts) - 1 < unlucky else 3


            def price():
                return 90
            """;

    private static final String JAVASCRIPT = """
            const unlucky = Number(process.env.UNLUCKY);
            let attempts = 0;

            exports.free = (earlier = attempts++) => (earlier < unlucky ? 4 : 3);
            exports.price = () => 90;
            """;

    static FlakySuite pytest(Path folder, String... options) throws Exception {
        List<String> command = new ArrayList<>(List.of(Runners.python(), "-m", "pytest", "--junitxml=out/junit.xml"));
        command.addAll(List.of(options));
        Project project = Project.create(folder);
        project.write(".gitignore", "out/\n__pycache__/\n");
        project.write("test_pool.py", """
                import pool


                def test_drains():
                    assert pool.price() == 90
                    assert pool.free() < 4
                """);
        project.write("test_shop.py", "def test_opens():\n    pass\n\n\ndef test_closes():\n    pass\n");
        project.commit("Start", "pool.py", PYTHON);
        return new FlakySuite(project, "pool.py", "#", command);
    }

    static FlakySuite vitest(Path folder, int retries) throws Exception {
        return javaScript(
                folder, "vitest run --reporter=junit --outputFile=out/junit.xml", "pool.test.mjs", """
                import { expect, test } from 'vitest';
                import pool from './pool.cjs';

                test('drains', { retry: %d }, () => {
                  expect(pool.price()).toBe(90);
                  expect(pool.free()).toBeLessThan(4);
                });
                test('opens', () => {});
                """.formatted(
                                retries));
    }

    static FlakySuite jest(Path folder) throws Exception {
        return javaScript(folder, "jest --reporters=jest-junit", "pool.test.js", """
                const pool = require('./pool.cjs');

                jest.retryTimes(2, { logErrorsBeforeRetry: true });
                test('drains', () => expect(pool.free()).toBeLessThan(4));
                """);
    }

    static FlakySuite mocha(Path folder) throws Exception {
        return javaScript(folder, "mocha -R xunit -O output=out/junit.xml", "test/pool.js", """
                const assert = require('assert');
                const pool = require('../pool.cjs');

                describe('pool', () => {
                  it('drains', function () {
                    this.retries(2);
                    assert.strictEqual(pool.free(), 3);
                  });
                });
                """);
    }

    /** A test without a page needs no browser. Each of its retries has a process of its own. */
    static FlakySuite playwright(Path folder) throws Exception {
        return javaScript(
                folder, "playwright test --retries=1 --reporter=junit --output=out/results", "pool.spec.js", """
                const { expect, test } = require('@playwright/test');
                const pool = require('./pool.cjs');

                test('drains', () => expect(pool.free(test.info().retry)).toBeLessThan(4));
                """);
    }

    private static FlakySuite javaScript(Path folder, String runner, String testFile, String test) throws Exception {
        Path packages = Runners.nodeModules();
        Project project = Project.create(folder);
        Files.createSymbolicLink(project.root().resolve("node_modules"), packages);
        project.write(".gitignore", "out/\nnode_modules\n");
        project.write("package.json", "{}\n");
        project.write(testFile, test);
        project.commit("Start", "pool.cjs", JAVASCRIPT);
        String command =
                "JEST_JUNIT_OUTPUT_DIR=out PLAYWRIGHT_JUNIT_OUTPUT_FILE=out/junit.xml node_modules/.bin/" + runner;
        return new FlakySuite(project, "pool.cjs", "//", List.of(command.split(" ", -1)));
    }

    private Path store() {
        return project.root().resolveSibling("ci.db");
    }

    private List<String> commandLine(int unlucky, String... options) {
        return Stream.of(List.of("env", "UNLUCKY=" + unlucky), command, List.of(options))
                .flatMap(List::stream)
                .toList();
    }

    /** Runs the tests as CI does, and asks the gate. */
    Cli build(int number, String branch, int unlucky, String... options) throws Exception {
        Cli tests = Cli.finish(new ProcessBuilder(commandLine(unlucky, options))
                .directory(project.root().toFile()));
        Path report = project.root().resolve("out/junit.xml");
        if (Files.notExists(report)) {
            throw new AssertionError("the runner wrote no report: " + tests);
        }
        List<Object> arguments = new ArrayList<>(List.of("record", "--store", store(), "--repo", project.root()));
        arguments.addAll(List.of("--build", number, "--branch", branch, "--fail-on", "new,reopened", report));
        return Cli.run(arguments.toArray());
    }

    void commitComment() throws Exception {
        project.commit("Fix the flake", source, commentSign + " No longer flaky.\n" + code());
    }

    void commitChange(String from, String to) throws Exception {
        project.commit("Change the pool", source, code().replace(from, to));
    }

    private String code() throws Exception {
        return Files.readString(project.root().resolve(source));
    }

    /** Verifies the first issue, on a machine with that much bad luck. */
    Cli verify(int unlucky, Object... options) {
        String issue = Cli.json("status", "--store", store()).at("/issues/0/id").asString();
        List<Object> arguments = new ArrayList<>(List.of("verify", "--store", store(), issue, "--dir", project.root()));
        arguments.addAll(List.of(options));
        arguments.addAll(List.of("--reports", "out/junit.xml", "--"));
        arguments.addAll(commandLine(unlucky));
        return Cli.run(arguments.toArray());
    }
}
