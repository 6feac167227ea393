package io.fixdetect.polluters.run;

import io.fixdetect.polluters.names.TestNames;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Takes a plan and the file for its journal. Each line of the plan is one run of a class: its name, or some of its tests
 * with tabs between them.
 */
public final class Runner {
    private final List<Framework> frameworks = new ArrayList<>();

    private Runner() {
        if (isThere("org.junit.runner.JUnitCore")) {
            frameworks.add(new JUnit4());
        }
        if (isThere("org.junit.platform.launcher.Launcher")) {
            frameworks.add(new Platform());
        }
    }

    public static void main(String[] args) throws IOException {
        // Tests leave threads running, so the JVM must be ended either way.
        Thread.currentThread().setUncaughtExceptionHandler((thread, problem) -> {
            problem.printStackTrace();
            System.exit(1);
        });
        try (Journal journal = new Journal(Path.of(args[1]))) {
            Runner runner = new Runner();
            for (String line : Files.readAllLines(Path.of(args[0]))) {
                runner.run(List.of(line.split("\t", -1)), journal);
            }
            journal.start("(end)");
        }
        System.exit(0);
    }

    private static boolean isThere(String className) {
        return ClassLoader.getSystemResource(className.replace('.', '/') + ".class") != null;
    }

    private void run(List<String> line, Journal journal) {
        String name = TestNames.classOf(line.get(0));
        List<String> tests = name.equals(line.get(0)) ? List.of() : line;
        journal.start(name);
        try {
            Class<?> type = Class.forName(name, false, ClassLoader.getSystemClassLoader());
            // An inner class runs with its outer one.
            if (tests.isEmpty()
                    && type.getEnclosingClass() != null
                    && !(type.isMemberClass() && Modifier.isStatic(type.getModifiers()))) {
                return;
            }
            boolean ran = false;
            for (Framework framework : frameworks) {
                ran |= framework.run(type, tests, journal);
            }
            if (!ran && !tests.isEmpty() && type.getEnclosingClass() != null) {
                frameworks.forEach(framework -> framework.run(type.getEnclosingClass(), tests, journal));
            }
        } catch (ClassNotFoundException | LinkageError | RuntimeException e) {
            journal.add(name + "#(cannot be loaded)", "fail", e);
        }
        Thread.interrupted();
    }
}
