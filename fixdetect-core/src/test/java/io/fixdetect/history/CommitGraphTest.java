package io.fixdetect.history;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.Build;
import io.fixdetect.state.JobState;
import java.util.List;
import org.junit.jupiter.api.Test;

class CommitGraphTest {
    private final CommitGraph commits = new CommitGraph(new JobState(JobState.SavedRows.NONE));

    private int add(String commit, String... parents) {
        return commits.add(Build.builder(commit, 1)
                .commit(commit)
                .parents(List.of(parents))
                .build());
    }

    @Test
    void parentsThatAreLearnedLaterChangeTheAnswer() {
        int old = add("old");
        int fix = add("fix");
        assertThat(commits.lacks(old, fix)).isTrue();

        add("old", "fix");

        assertThat(commits.lacks(old, fix)).isFalse();
    }

    @Test
    void aLaterAncestorWithUnknownParentsMayHoldTheOtherCommit() {
        int fix = add("fix", "base");
        int sibling = add("sibling", "base");
        int merge = add("merge", "base", "unseen");

        assertThat(commits.lacks(sibling, fix)).isTrue();
        assertThat(commits.lacks(merge, fix)).isFalse();
    }

    @Test
    void notIfThatAncestorIsAlsoOneOfTheOther() {
        int fix = add("fix");
        add("fix", "base");

        assertThat(commits.lacks(add("sibling", "base"), fix)).isTrue();
    }
}
