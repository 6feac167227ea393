package io.fixdetect.cli.history;

import static java.util.Objects.requireNonNull;

import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.cli.git.Checkout;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.TestsCsv;
import io.fixdetect.ingest.files.RepoPaths;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.TestId;
import io.fixdetect.owners.CodeOwners;
import io.fixdetect.owners.OwnersSearch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A CODEOWNERS file for a history that has no checkout, or in place of the one that it has. */
final class OwnersOptions {
    interface KnownFiles {
        Collection<String> get() throws InputException;
    }

    @Option(
            names = "--codeowners",
            paramLabel = "FILE",
            description =
                    "A CODEOWNERS file, in place of that of the repository. Its paths count from the repository's root.")
    private @Nullable Path file;

    @Option(
            names = "--test-files",
            paramLabel = "CSV",
            description =
                    "For --codeowners, the file of each test or class (test,path). Others are looked for among the files that are known.")
    private @Nullable Path testFiles;

    private Optional<CodeOwners> named = Optional.empty();

    /** Comes before the history is read, so that a mistake in either file shows at once. */
    boolean read(Console console) throws InputException {
        if (file == null) {
            if (testFiles != null) {
                throw new UsageException("--test-files is of use only with --codeowners");
            }
            return false;
        }
        Map<TestId, String> paths = new HashMap<>();
        for (TestsCsv.Row row : testFiles == null ? List.<TestsCsv.Row>of() : TestsCsv.read(testFiles, console::warn)) {
            if (!row.path().isEmpty()) {
                paths.put(row.test(), row.path());
            }
        }
        named = Optional.of(CodeOwners.read(file, console::warn).withTestFiles(paths));
        return true;
    }

    /** A file that lies where a checkout has its own comes with that checkout's files. */
    Optional<CodeOwners> among(KnownFiles known) throws InputException {
        if (file == null || named.isEmpty()) {
            return Optional.empty();
        }
        List<String> checkedOut = filesAround(file);
        return Optional.of(named.get().withFiles(checkedOut.isEmpty() ? known.get() : checkedOut));
    }

    private static List<String> filesAround(Path file) {
        try {
            Path real = file.toRealPath();
            Checkout checkout = Checkout.around(requireNonNull(real.getParent()));
            return OwnersSearch.isUsualPlace(
                            RepoPaths.normalise(checkout.top().relativize(real).toString()))
                    ? checkout.files()
                    : List.of();
        } catch (IOException noCheckout) {
            return List.of();
        }
    }

    Analysis applyTo(Analysis analysis, KnownFiles known, Console console) throws InputException {
        Analysis owned = among(known).map(owners -> owners.applyTo(analysis)).orElse(analysis);
        if (file != null
                && !owned.issues().isEmpty()
                && owned.issues().stream().allMatch(issue -> issue.codeOwners().isEmpty())) {
            console.warn(file + ": gives no issue an owner"
                    + (testFiles == null ? "; if the tests' files are not known, name them with --test-files" : ""));
        }
        return owned;
    }
}
