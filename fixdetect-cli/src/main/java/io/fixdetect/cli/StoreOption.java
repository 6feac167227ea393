package io.fixdetect.cli;

import io.fixdetect.FixDetector;
import io.fixdetect.StoredDetector;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Settings;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The store that a command works on. */
final class StoreOption {
    @Option(names = "--store", required = true, paramLabel = "FILE", description = "The job's history, one file.")
    private Path file;

    StoredDetector detector() {
        return FixDetector.stored(file);
    }

    Issue issue(String id) {
        return issueIn(detector(), id);
    }

    static Issue issueIn(StoredDetector store, String id) {
        return store.issue(id)
                .orElseThrow(
                        () -> new UsageException("there is no issue " + id + "; 'fixdetect status' lists the ids"));
    }

    void checkBranches(Settings settings, Console console) {
        BranchCheck.warn(detector().buildsByBranch(), settings, console);
    }

    Path file() {
        return file;
    }
}
