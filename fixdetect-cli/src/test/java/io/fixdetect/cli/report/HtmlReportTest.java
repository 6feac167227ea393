package io.fixdetect.cli.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.fixdetect.FixDetector;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Results;
import io.fixdetect.model.Settings;
import io.fixdetect.model.State;
import io.fixdetect.model.Triage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HtmlReportTest {
    @TempDir
    private Path folder;

    @Test
    void removesOnlyItsOwnPagesOfIssuesThatAreGone() throws IOException {
        HtmlReport.write(withIssues("a1", "b2"), folder);
        Path issues = folder.resolve("issues");
        Files.copy(issues.resolve("b2.html"), issues.resolve("saved.html"));
        Files.writeString(issues.resolve("c3.html"), "mine");
        Files.createFile(issues.resolve("empty.html"));
        Files.createDirectory(issues.resolve("folder.html"));

        HtmlReport.write(withIssues("a1"), folder);

        assertThat(issues.toFile().list())
                .containsExactlyInAnyOrder("a1.html", "saved.html", "c3.html", "empty.html", "folder.html");
    }

    @Test
    void writesNothingIfSomeoneElsesFileIsInTheWay() throws IOException {
        Path theirs = Files.writeString(folder.resolve("index.html"), "mine");

        assertThatIOException()
                .isThrownBy(() -> HtmlReport.write(withIssues("a1"), folder))
                .withMessageContaining(theirs + " is not from a fixdetect report");
        assertThat(theirs).hasContent("mine");
        assertThat(folder.toFile().list()).containsExactly("index.html");
    }

    @Test
    void replacesAFileThatAFullDiskLeftEmpty() throws IOException {
        Files.createFile(folder.resolve("index.html"));

        assertThat(HtmlReport.write(withIssues("a1"), folder)).content().contains("issues/a1.html");
    }

    @Test
    void namesAFolderThatCannotBeWritten() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "mine");

        assertThatIOException()
                .isThrownBy(() -> HtmlReport.write(withIssues(), file))
                .withMessage("cannot write the report to " + file + ": " + file + " is not a folder");
        assertThatIOException()
                .isThrownBy(() -> HtmlReport.write(withIssues(), file.resolve("below")))
                .withMessageStartingWith("cannot write the report to " + file.resolve("below") + ": ");
    }

    @Test
    void keepsEveryPageInsideTheFolder() throws IOException {
        HtmlReport.write(withIssues("../A"), folder);

        assertThat(folder.resolve("issues").toFile().list()).containsExactly("_2e_2e_2f_41.html");
    }

    @Test
    void saysWhyThereAreNoIssues() throws IOException {
        Analysis sideOnly = new Analysis(Settings.DEFAULT, 3, 0, 1, Results.NONE, List.of(), List.of(), List.of());

        assertThat(HtmlReport.write(FixDetector.inMemory().analysis(), folder))
                .content()
                .contains("No builds yet");
        assertThat(HtmlReport.write(sideOnly, folder)).content().contains("--main-branch");
        assertThat(HtmlReport.write(withIssues(), folder)).content().contains("Nothing has failed");
    }

    private static Analysis withIssues(String... ids) {
        return Samples.of(Stream.of(ids)
                .map(id -> Samples.issue(id, "Pool", State.OPEN, Triage.NONE, 3))
                .toList());
    }
}
