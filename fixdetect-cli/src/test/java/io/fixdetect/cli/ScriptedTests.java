package io.fixdetect.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A project whose one test is a shell script, which does what the file {@code mode} says, and a store with its issue. */
record ScriptedTests(Project project, Path store, String issue, String start) {
    private static final String TRACE = "java.lang.IllegalStateException\n\tat shop.Pool.acquire(Pool.java:3)";
    private static final String SCRIPT = """
            body=
            case $(cat mode) in
              flaky) [ $((FIXDETECT_RUN % 3)) = 0 ] && body='<error>TRACE</error>' ;;
              rarer) [ "$FIXDETECT_RUN" -gt 44 ] && body='<error>TRACE</error>' ;;
              skipped) body='<skipped/>' ;;
              silent) echo 'nothing to do'; exit 0 ;;
              mistyped) exit 127 ;;
              hanging) sleep 600 & echo $! > "$1"; wait ;;
            esac
            mkdir -p out
            echo '<failsafe-summary/>' > out/summary.xml
            echo "<testsuite><testcase classname='shop.PoolTest' name='drains'>$body</testcase></testsuite>" > out/TEST-a.xml
            [ -z "$body" ] && [ "$FIXDETECT_TESTS" = 'shop.PoolTest#drains' ]
            """.replace("TRACE", TRACE);

    static ScriptedTests create(Path folder) throws Exception {
        Project project = Project.create(folder);
        project.write("test.sh", SCRIPT);
        project.write(".gitignore", "out/\n");
        String start = project.commit("Start", "mode", "passing");
        StringBuilder history = new StringBuilder("build,test,outcome,trace\n");
        for (int build = 1; build <= 31; build++) {
            history.append(
                    build + ",shop.PoolTest#drains," + (build % 3 == 1 ? "fail,\"" + TRACE + "\"\n" : "pass,\n"));
        }
        Path store = folder.resolve("ci.db");
        Cli.run("import", "--store", store, Files.writeString(folder.resolve("history.csv"), history))
                .done();
        String issue = Cli.json("status", "--store", store).at("/issues/0/id").asString();
        return new ScriptedTests(project, store, issue, start);
    }

    String commit(String mode) throws Exception {
        return project.commit("Make it " + mode, "mode", mode);
    }

    /** Records a build of the commit that has the issue's failure. */
    String failInCi(String commit) throws Exception {
        Path report = Files.writeString(
                store.resolveSibling("red.xml"),
                "<testsuite><testcase classname='shop.PoolTest' name='drains'><error>" + TRACE
                        + "</error></testcase></testsuite>");
        Cli.run("record", "--store", store, "--build", 32, "--commit", commit, report)
                .done();
        return commit;
    }

    /** Records the build after that one, which passes. */
    String passInCi(String commit) throws Exception {
        Path report = Files.writeString(
                store.resolveSibling("green.xml"),
                "<testsuite><testcase classname='shop.PoolTest' name='drains'/></testsuite>");
        Cli.run("record", "--store", store, "--build", 33, "--commit", commit, "--repo", project.root(), report)
                .done();
        return commit;
    }

    String state() {
        return Cli.json("show", "--store", store, issue).get("state").asString();
    }

    /** Where a hanging run writes the id of its child. */
    Path pidFile() {
        return store.resolveSibling("pid");
    }

    Object[] arguments(String command, Object... options) {
        List<Object> all = new ArrayList<>(List.of(command, "--store", store, issue, "--dir", project.root()));
        all.addAll(List.of(options));
        all.addAll(List.of("--reports", "**/out/*.xml", "--format", "json", "--", "sh", "test.sh", pidFile()));
        return all.toArray();
    }

    Cli run(String command, Object... options) {
        return Cli.run(arguments(command, options));
    }

    /** An orphan that nobody has reaped yet is still listed, but no longer has a command. */
    boolean isChildRunning() throws Exception {
        return ProcessHandle.of(Long.parseLong(Files.readString(pidFile()).strip()))
                .flatMap(child -> child.info().command())
                .isPresent();
    }
}
