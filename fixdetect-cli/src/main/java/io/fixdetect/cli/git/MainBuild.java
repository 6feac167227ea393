package io.fixdetect.cli.git;

import io.fixdetect.cli.common.Console;
import io.fixdetect.ingest.InputException;
import io.fixdetect.owners.CodeOwners;
import io.fixdetect.owners.OwnersSearch;
import java.util.List;
import java.util.Optional;

/** A build of the main branch whose commit a repository has. Only such a one says who owns the tests. */
public record MainBuild(String id, Repository repository, String commit) {
    /** Empty if Git cannot tell, which must not cost the build its results or the issues their owners. */
    public Optional<CodeOwners> owners(Console console) {
        try {
            return Optional.of(OwnersSearch.inCommit(new Git(repository.folder())::text, commit, console::warn));
        } catch (InputException unreadable) {
            console.warn("CODEOWNERS could not be read, so the owners stay as they were: " + unreadable.getMessage());
            return Optional.empty();
        }
    }

    public List<String> files() throws InputException {
        return OwnersSearch.filesIn(new Git(repository.folder())::text, commit);
    }
}
