package io.fixdetect.benchmarks.causal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.cli.git.GitChanges;
import io.fixdetect.cli.git.GitWarnings;
import io.fixdetect.cli.git.MainCommits;
import io.fixdetect.cli.git.Repository;
import io.fixdetect.cli.process.ScratchFolder;
import io.fixdetect.model.Build;
import io.fixdetect.model.Settings;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes a simulated project as Java sources into a real Git repository, and reads the builds' changes back from that. */
final class GitProject {
    private final StringBuilder script = new StringBuilder();
    private final Map<Method, Integer> edits = new HashMap<>();
    private int commits;

    private GitProject() {}

    static List<Build> buildsOf(Project project) throws IOException {
        Path folder = Files.createTempDirectory("fixdetect-project");
        try {
            git(folder, "", "init", "--quiet");
            git(folder, new GitProject().scriptFor(project), "fast-import", "--quiet");
            GitWarnings warnings = new GitWarnings();
            GitChanges changes = new GitChanges(Repository.open(folder), new MainCommits(Settings.DEFAULT), warnings);
            List<Build> builds = new ArrayList<>();
            for (int number = 0; number < Project.BUILDS; number++) {
                builds.add(changes.applyToNext(
                        project.results(number).commit("build-" + number).build()));
            }
            if (warnings.hasErrors()) {
                throw new IOException("Git could not read the simulated project");
            }
            return builds;
        } finally {
            ScratchFolder.delete(folder);
        }
    }

    private String scriptFor(Project project) {
        commit("Start");
        for (int type = 0; type < Method.TYPES; type++) {
            writeClassOf(new Method(type, 0, false));
            writeClassOf(new Method(type, 0, true));
        }
        for (int build = 0; build < Project.BUILDS; build++) {
            for (Project.SimulatedCommit change : project.changesIn(build)) {
                commit(change.name());
                change.methods().forEach(method -> edits.merge(method, 1, Integer::sum));
                change.methods().forEach(this::writeClassOf);
            }
            script.append("reset refs/tags/build-" + build + "\nfrom :" + commits + "\n\n");
        }
        return script.toString();
    }

    private void commit(String subject) {
        commits++;
        script.append("commit refs/heads/main\nmark :" + commits + "\ncommitter Simulation <> " + commits + " +0000\n");
        data(subject);
    }

    private void writeClassOf(Method any) {
        StringBuilder source =
                new StringBuilder("package " + any.packageName() + ";\n\npublic class " + any.simpleName() + " {\n");
        for (int number = 0; number < Method.PER_TYPE; number++) {
            Method method = new Method(any.type(), number, any.inTest());
            source.append("""

                        public int %s(int value) {
                            if (value > 0) {
                                return value + %d;
                            }
                            return value;
                        }
                    """.formatted(method.name(), edits.getOrDefault(method, 0)));
        }
        script.append("M 100644 inline " + any.path() + "\n");
        data(source + "}\n");
    }

    private void data(String text) {
        script.append("data " + text.getBytes(UTF_8).length + "\n" + text + "\n");
    }

    private static void git(Path folder, String input, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of("git", "-C", folder.toString()));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (var in = process.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        }
        try {
            if (process.waitFor() != 0) {
                throw new IOException(command + " failed");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException(command + " was interrupted");
        }
    }
}
