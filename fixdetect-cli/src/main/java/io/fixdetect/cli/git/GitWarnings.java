package io.fixdetect.cli.git;

import io.fixdetect.cli.common.Console;
import io.fixdetect.ingest.InputException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** What Git could not tell of some builds, gathered so that each thing is said once. */
public final class GitWarnings {
    private static final String NO_CHANGES = "the test results count, but without the changes that Git could not read";
    private static final String NO_METHODS = "the changed files are known, but not the methods in them";

    /** Git's first message for each consequence. */
    private final Map<String, String> errors = new LinkedHashMap<>();

    private final Set<String> missing = new LinkedHashSet<>();
    private String place = "";
    private String remedy = "";
    private boolean lacksFork;

    public void noChanges(InputException error) {
        errors.putIfAbsent(NO_CHANGES, String.valueOf(error.getMessage()));
    }

    void noMethods(InputException error) {
        errors.putIfAbsent(NO_METHODS, String.valueOf(error.getMessage()));
    }

    boolean lacksMethods() {
        return errors.containsKey(NO_METHODS);
    }

    void noCommit(Repository repository, String commit) {
        missing.add(commit);
        about(repository);
    }

    void noFork(Repository repository) {
        lacksFork = true;
        about(repository);
    }

    private void about(Repository repository) {
        place = repository.folder().toString();
        remedy = repository.isShallow() ? "; it is a shallow clone, so fetch more of it" : "";
    }

    public boolean hasErrors() {
        return !errors.isEmpty();
    }

    public boolean lacksCommits() {
        return !missing.isEmpty();
    }

    public void showOn(Console console) {
        errors.forEach((consequence, message) -> {
            console.warn(consequence + ":");
            // Git's advice has commands on lines of their own, to be copied.
            message.lines().forEach(line -> console.inform("  " + line));
        });
        if (lacksCommits()) {
            console.warn(place + ": lacks "
                    + (missing.size() == 1 ? "the commit " : missing.size() + " commits, such as ")
                    + missing.iterator().next() + ", so some changes are not known" + remedy);
        } else if (lacksFork) {
            console.warn(place + ": does not show which build of the main branch this branch descends from" + remedy);
        }
    }
}
