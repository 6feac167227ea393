package io.fixdetect.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Suspects from a real Git repository. */
class RepoOptionTest {
    private static final String POOL = "src/main/java/shop/Pool.java";
    private static final String TRACE = "java.lang.IllegalStateException\n\tat shop.Pool.acquire(Pool.java:3)"
            + "\n\tat shop.PoolTest.drains(PoolTest.java:9)";

    @TempDir
    private Path folder;

    private Project project;
    private Path repo;
    private final StringBuilder history = new StringBuilder("build,test,outcome,commit,trace\n");
    private int builds;

    @BeforeEach
    void createRepository() throws Exception {
        project = Project.create(folder);
        repo = project.root();
        commitPool("Start", 0, 0);
    }

    private String commitPool(String subject, int acquire, int release) throws Exception {
        return project.commit(subject, POOL, """
                class Pool {\r
                    void acquire() {\r
                        wait(%d);\r
                    }\r

                    void release() {
                        free(%d);
                    }
                }
                """.formatted(acquire, release));
    }

    /** One build, with a commit of its own, for each outcome. */
    private void build(String outcomes) throws Exception {
        for (int outcome : outcomes.chars().toArray()) {
            String commit = project.commit("", "web/page " + ++builds + ".js", "function draw() {}\n");
            history.append(builds + ",shop.PoolTest#drains," + (outcome == 'F' ? "fail," : "pass,"));
            history.append(commit.substring(0, 9) + (outcome == 'F' ? ",\"" + TRACE + "\"\n" : ",\n"));
        }
    }

    private Path csv() throws IOException {
        return Files.writeString(folder.resolve("history.csv"), history);
    }

    @Test
    void namesTheCommitAndMethodOfAFlakeThatCameByAMergeAndOfItsFix() throws Exception {
        build(".".repeat(25));
        project.git("checkout", "-q", "-b", "faster");
        String guilty = commitPool("Wait less", 1, 1);
        project.git("checkout", "-q", "main");
        build(".");
        project.git("merge", "-q", "--no-ff", "-m", "Merge", "faster");
        build("..F.F..FF.F..F.F..F.");
        String fix = commitPool("Wait again", 2, 1);
        build(".".repeat(25));

        JsonNode analysis = Cli.json("analyze", csv(), "--repo", repo);

        JsonNode issue = analysis.at("/issues/0");
        assertThat(issue.at("/introduced/summary").asString())
                .startsWith("Introduced by " + guilty.substring(0, 10) + " \"Wait less\" in #27");
        assertThat(issue.at("/introduced/commits/0/author").asString()).isEqualTo("Zoe");
        assertThat(issue.at("/introduced/methods/0/name").asString()).isEqualTo(POOL + "#acquire");
        assertThat(issue.at("/introduced/methods/1/name").asString()).isEqualTo(POOL + "#release");
        assertThat(issue.at("/introduced/methods/2/name").asString()).matches("web/page \\d+.js#draw");
        assertThat(issue.at("/ended/commits/0/name").asString()).isEqualTo(fix);

        Path store = folder.resolve("ci.db");
        Cli.run("import", "--store", store, csv(), "--repo", repo).done();
        assertThat(Cli.json("status", "--store", store)).isEqualTo(analysis);
        Cli.run("export", "--store", store, folder.resolve("out.csv"), "--changes", folder.resolve("changes.csv"))
                .done();
        assertThat(Cli.json("analyze", folder.resolve("out.csv"), "--changes", folder.resolve("changes.csv")))
                .isEqualTo(analysis);
    }

    @Test
    void recordTakesHeadAndAllCommitsSinceThePreviousBuildOfItsBranch() throws Exception {
        Path store = folder.resolve("ci.db");
        Path green = Cli.report(folder.resolve("green.xml"), 1, 0);
        Path red = Cli.report(folder.resolve("red.xml"), 1, 1);
        for (int build = 1; build <= 8; build++) {
            Cli.run("record", "--store", store, "--build", build, "--repo", repo, green)
                    .done();
        }
        String guilty = project.commit("Check more", "a/BTest.java", "class BTest {\n  void t0() {}\n}\n");
        Cli.run("record", "--store", store, "--build", "PR-1", "--branch", "PR-1", "--repo", repo, red)
                .done();
        project.commit("Explain", "docs/a.md", "text");
        for (int build = 9; build <= 14; build++) {
            Cli.run("record", "--store", store, "--build", build, "--repo", repo, red)
                    .done();
        }

        JsonNode issue = Cli.json("status", "--store", store).at("/issues/0");
        assertThat(issue.at("/introduced/commits/0/name").asString()).isEqualTo(guilty);
        assertThat(Cli.run("show", "--store", store, issue.get("id").asString())
                        .done()
                        .out())
                .contains("\"Check more\" in #9", "method  a/BTest.java#t0", "It failed in 0 of the 8 runs before #9");
    }

    @Test
    void aMergeIsASuspectForWhatItChangesItselfAndAPureRenameIsNot() throws Exception {
        build("........");
        project.git("checkout", "-q", "-b", "side");
        project.commit("Quote", "a \"b\".py", "def quoted():\n    pass\n");
        project.git("checkout", "-q", "main");
        project.git("mv", "web", "pages");
        project.git("commit", "-q", "-m", "Rename");
        project.git("merge", "-q", "--no-commit", "side");
        String merge = commitPool("Merge", 7, 0);
        build("FFFFFF");

        JsonNode introduced = Cli.json("analyze", csv(), "--repo", repo).at("/issues/0/introduced");

        assertThat(introduced.at("/commits/0/name").asString()).isEqualTo(merge);
        assertThat(introduced.get("files").toString()).doesNotContain("pages/");
        assertThat(introduced.get("methods").toString()).contains("a \\\"b\\\".py#quoted");
    }

    @Test
    void aShallowCloneBlamesNothingThatItCannotSee() throws Exception {
        build("......FFFFFF");
        project.git("clone", "-q", "--depth", "3", repo.toUri().toString(), "../shallow");

        Cli call = Cli.run("analyze", csv(), "--repo", folder.resolve("shallow"), "--format", "json")
                .done();

        assertThat(call.err()).contains("lacks 9 commits", "shallow clone");
        assertThat(call.json().at("/issues/0/introduced/files").isEmpty()).isTrue();
        assertThat(call.json().at("/issues/0/introduced/summary").asString()).contains("the changes up to");
    }

    @Test
    void refusesWhatIsNoRepositoryOrNotThatOfTheHistory() throws Exception {
        history.append("1,a.B#c,pass,--output=" + folder.resolve("written") + ",\n2,a.B#c,pass,0123456789abcdef,\n");

        Cli.run("analyze", csv(), "--repo", repo).assertRefused("my repo", "has none of the commits");
        Cli.run("analyze", csv(), "--repo", folder.resolve("absent")).assertRefused("absent", "no such folder");
        Cli.run("analyze", csv(), "--repo", folder).assertRefused(folder.toString(), "git failed");
        assertThat(folder.resolve("written")).doesNotExist();
    }
}
