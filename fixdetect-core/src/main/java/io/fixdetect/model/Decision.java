package io.fixdetect.model;

import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What a user tells fixdetect. Issues are named by id; a store ties each to a recorded failure. */
public sealed interface Decision {
    /** The ids of the issues that it names. */
    List<String> issues();

    /** A decision about one issue. */
    sealed interface OnIssue extends Decision {
        String issue();

        @Override
        default List<String> issues() {
            return List.of(issue());
        }
    }

    /**
     * Claims a fix. Verification starts there; the claim alone is no proof.
     *
     * @param build the first that holds the fix; if absent, the next one that is recorded
     */
    record ClaimFix(String issue, Optional<String> build) implements OnIssue {}

    /** Says that two issues have one cause. The id of the first then leads to the second. */
    record Merge(String issue, String into) implements Decision {
        @Override
        public List<String> issues() {
            return List.of(issue, into);
        }
    }

    /** Moves the failures of some of an issue's tests to an issue of their own. */
    record Split(String issue, List<TestId> tests) implements OnIssue {
        public Split {
            tests = tests.stream().distinct().sorted().toList();
            if (tests.isEmpty()) {
                throw new IllegalArgumentException("a split needs at least one test");
            }
        }
    }

    /** Lets an issue's failures through the gate until the given time. A time in the past ends a mute. */
    record Mute(String issue, Instant until) implements OnIssue {}

    /** An empty name takes the assignment back. */
    record Assign(String issue, String assignee) implements OnIssue {}

    /** Adds a note to those already there. */
    record Note(String issue, String text) implements OnIssue {
        public Note {
            if (text.isBlank()) {
                throw new IllegalArgumentException("a note must not be blank");
            }
        }
    }

    /** Links a ticket by its http or https address. An empty address removes the link. */
    record Link(String issue, String url) implements OnIssue {
        public Link {
            if (!url.isEmpty() && !isWebAddress(url)) {
                throw new IllegalArgumentException("a ticket link must be an http or https address: " + url);
            }
        }

        private static boolean isWebAddress(String url) {
            try {
                URI uri = URI.create(url);
                return uri.getRawAuthority() != null
                        && List.of("http", "https")
                                .contains(String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT));
            } catch (IllegalArgumentException notAUri) {
                return false;
            }
        }
    }

    /** Says that a test has a new name, so that its history carries on under that. */
    record Rename(TestId from, TestId to) implements Decision {
        public Rename {
            if (from.equals(to)) {
                throw new IllegalArgumentException("the old and the new name are both " + from);
            }
        }

        @Override
        public List<String> issues() {
            return List.of();
        }
    }
}
