package io.fixdetect.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.FixDetector;
import io.fixdetect.cli.process.ScratchFolder;
import io.fixdetect.model.Build;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What record makes of branches, and of clones that lack something. */
class GitHistoryTest {
    @TempDir
    private Path folder;

    private Project project;
    private Path store;
    private String start;
    private int builds;

    @BeforeEach
    void createRepository() throws Exception {
        project = Project.create(folder);
        store = folder.resolve("ci.db");
        start = project.commit("Start", "src/Pool.java", "class Pool {\n  void acquire() {}\n}\n");
    }

    private Cli record(Path repo, String branch, int failing) throws Exception {
        Path report = Cli.report(folder.resolve("report.xml"), 1, failing);
        String options = "--build " + (1000 + ++builds) + " --branch " + branch + " --fail-on new,reopened";
        List<Object> arguments = new ArrayList<>(List.of("record", "--store", store, "--repo", repo, report));
        arguments.addAll(List.of(options.split(" ", -1)));
        return Cli.run(arguments.toArray());
    }

    private Build lastBuild() {
        List<Build> all = new ArrayList<>();
        FixDetector.stored(store).export(all::add);
        return all.get(all.size() - 1);
    }

    private Path cloneWith(String... options) throws Exception {
        Path clone = folder.resolve("clone" + builds);
        List<String> arguments =
                new ArrayList<>(List.of("clone", "-q", project.root().toUri().toString(), clone.toString()));
        arguments.addAll(List.of(options));
        project.git(arguments.toArray(String[]::new));
        return clone;
    }

    /** The commit at which the test was flaky. The next one has fixed it. */
    private String fixAFlakeOn(String main) throws Exception {
        String flaky = project.commit("Share", "src/Share.java", "class Share {}");
        String fix = project.commit("Fix", "src/Share.java", "class Share { int lock; }");
        StringBuilder history = new StringBuilder("build,test,outcome,commit,branch\n");
        for (int build = 1; build <= 900; build++) {
            String outcome = build <= 40 && build % 3 == 1 ? "fail" : "pass";
            history.append(build + ",a.BTest#t0," + outcome + "," + (build <= 40 ? flaky : fix) + "," + main + "\n");
        }
        Cli.run("import", "--store", store, Files.writeString(folder.resolve("history.csv"), history))
                .done();
        assertThat(Cli.json("status", "--store", store).at("/issues/0/state").asString())
                .isEqualTo("FIXED");
        return flaky;
    }

    @ParameterizedTest
    @ValueSource(strings = {"main", "develop"})
    void aBranchFromBeforeAFixIsKnownFlakyUntilItHasTheFix(String main) throws Exception {
        String flaky = fixAFlakeOn(main);
        project.git("checkout", "-q", "-b", "side", flaky);
        for (int push = 1; push <= 3; push++) {
            project.commit("Never built", "a" + push, "");
            project.commit("Built", "b" + push, "");

            assertThat(record(project.root(), "side", 1).done().out()).containsIgnoringCase("known flaky");
            assertThat(lastBuild().base()).contains(flaky);
            // Or failing again and again would be a break.
            record(project.root(), "side", 0).done();
        }
        project.git("merge", "-q", "--no-edit", "main");

        Cli merged = record(project.root(), "side", 1);

        assertThat(merged.status()).isEqualTo(1);
        assertThat(merged.out()).contains("back after its fix");
    }

    @Test
    void aBranchFromBeforeAllBuildsHasNoFixEither() throws Exception {
        fixAFlakeOn("main");
        project.git("checkout", "-q", "-b", "old", start);
        project.commit("Never built", "a", "");
        project.commit("Built", "b", "");

        assertThat(record(project.root(), "old", 1).done().out()).containsIgnoringCase("known flaky");
        assertThat(lastBuild().changedFiles()).contains(List.of("a", "b"));
    }

    @Test
    void aCloneOfOneCommitStillNamesItsParent() throws Exception {
        project.git("checkout", "-q", "-b", "side", fixAFlakeOn("main"));
        for (int push = 1; push <= 2; push++) {
            project.commit("Built", "b" + push, "");

            Cli call = record(cloneWith("--depth", "1"), "side", 1).done();

            assertThat(call.out()).containsIgnoringCase("known flaky");
            assertThat(call.err()).contains("shallow clone");
        }
    }

    @Test
    void aBranchsFirstBuildHasAllItsChangesWithThePathsThatAreGone() throws Exception {
        project.write("test/OldTest.java", "class OldTest {}");
        project.commit("Test", "test/GoneTest.java", "class GoneTest { int a; }");
        record(project.root(), "main", 0).done();
        project.git("checkout", "-q", "-b", "side");
        project.git("mv", "test/OldTest.java", "test/NewTest.java");
        project.git("rm", "-q", "test/GoneTest.java");
        project.git("commit", "-q", "-m", "Tidy");
        project.commit("Explain", "README", "");

        record(project.root(), "side", 0).done();

        List<String> changed = List.of("README", "test/GoneTest.java", "test/NewTest.java", "test/OldTest.java");
        assertThat(lastBuild().changedFiles()).contains(changed);

        project.git("commit", "-q", "--amend", "-m", "Explain more");

        assertThat(record(cloneWith(), "side", 0).done().err()).doesNotContain("lacks");
        assertThat(lastBuild().changedFiles()).contains(changed);
    }

    @Test
    void aCloneThatCannotFetchItsFilesStillGivesTheirNames() throws Exception {
        record(project.root(), "main", 0).done();
        project.commit("Wait", "src/Pool.java", "class Pool {\n  void acquire() { wait(); }\n}\n");
        project.git("config", "uploadpack.allowFilter", "true");
        Path blobless = cloneWith("--filter=blob:none");
        ScratchFolder.delete(project.root());

        Cli call = record(blobless, "main", 0).done();

        assertThat(call.err()).contains("not the methods", "and the repository exists");
        assertThat(lastBuild().changedFiles()).contains(List.of("src/Pool.java"));
        assertThat(lastBuild().commits()).hasSize(1);
    }

    @Test
    void aBuildIsRecordedAndJudgedWithoutARepository() throws Exception {
        assertThat(record(folder, "main", 0).done().err()).contains("the test results count", "not a git repository");
        assertThat(record(folder.resolve("absent"), "main", 1).status()).isEqualTo(1);
        assertThat(FixDetector.stored(store).buildIds()).hasSize(2);
    }
}
