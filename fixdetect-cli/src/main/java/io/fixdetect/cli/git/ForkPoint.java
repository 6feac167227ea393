package io.fixdetect.cli.git;

import io.fixdetect.ingest.InputException;
import java.util.Optional;

/**
 * Where a side branch left the main one.
 *
 * @param base the recorded commit of the main branch whose fixes and tests the side branch has
 */
record ForkPoint(String commit, Optional<String> base) {
    static Optional<ForkPoint> of(String commit, Repository repository, MainCommits main) throws InputException {
        Optional<String> base = repository.latestAncestor(commit, main.commits());
        if (base.isPresent()) {
            return repository.find(base.get()).map(revision -> new ForkPoint(revision.id(), base));
        }
        for (String name : main.heads()) {
            Optional<Repository.Revision> head = repository.find(name);
            if (head.isPresent()) {
                return beforeAllBuilds(commit, head.get().id(), repository, main);
            }
        }
        return Optional.empty();
    }

    /** Such a branch has none of the recorded fixes, and neither has the first build, which thus stands in as its base. */
    private static Optional<ForkPoint> beforeAllBuilds(
            String commit, String head, Repository repository, MainCommits main) throws InputException {
        Optional<String> fork = repository.mergeBase(head, commit);
        // A branch that has been merged since has no fork left to find.
        if (fork.isEmpty() || fork.get().equals(commit)) {
            return Optional.empty();
        }
        return Optional.of(new ForkPoint(fork.get(), repository.earliestBetween(fork.get(), head, main.commits())));
    }
}
