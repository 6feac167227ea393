package io.fixdetect.cli.git;

import io.fixdetect.ingest.InputException;
import java.util.Optional;

/**
 * Where a side branch left the main one.
 *
 * @param base the recorded commit of the main branch whose fixes and tests the side branch has
 */
record ForkPoint(String commit, Optional<String> base) {

    /** Takes the commit that the user has named as the base, if any. */
    static Optional<ForkPoint> of(
            String commit, Optional<Repository.Revision> named, Repository repository, MainCommits main)
            throws InputException {
        Optional<String> base =
                repository.latestAncestor(named.map(Repository.Revision::id).orElse(commit), main.commits());
        if (named.isPresent()) {
            return Optional.of(new ForkPoint(named.get().id(), base));
        }
        if (base.isPresent()) {
            String recorded = repository.find(base.get()).orElseThrow().id();
            return Optional.of(new ForkPoint(
                    afterAllBuilds(commit, recorded, repository, main).orElse(recorded), base));
        }
        for (String name : main.heads()) {
            Optional<Repository.Revision> head = repository.find(name);
            if (head.isPresent()) {
                return beforeAllBuilds(commit, head.get().id(), repository, main);
            }
        }
        return Optional.empty();
    }

    /** The main branch may have commits that no build has recorded yet, and those are not the side branch's change. */
    private static Optional<String> afterAllBuilds(
            String commit, String recorded, Repository repository, MainCommits main) {
        return main.references().stream()
                .flatMap(head -> repository.mergeBase(head, commit).stream())
                .filter(fork -> !fork.equals(commit)
                        && repository.mergeBase(fork, recorded).equals(Optional.of(recorded)))
                .findFirst();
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
