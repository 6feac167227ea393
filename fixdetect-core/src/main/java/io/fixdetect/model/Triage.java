package io.fixdetect.model;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * What people have said of an issue.
 *
 * @param ticket an http or https address
 * @param notes oldest first
 * @param mutedUntil present only while the mute lasts
 * @param claim how the latest claim of a fix stands
 * @param verifications oldest first
 * @param formerIds ids that lead to it since a user's merge or a rename
 * @param pollution the latest finding that it is order-dependent
 * @param mutedBy who has muted it, if that is known and the mute lasts
 * @param muteReason why, if that was said and the mute lasts
 */
public record Triage(
        Optional<String> assignee,
        Optional<String> ticket,
        List<String> notes,
        Optional<Instant> mutedUntil,
        Optional<ClaimStatus> claim,
        List<Verification> verifications,
        List<String> formerIds,
        Optional<Pollution> pollution,
        Optional<String> mutedBy,
        Optional<String> muteReason) {
    public static final Triage NONE = new Triage(
            Optional.empty(),
            Optional.empty(),
            List.of(),
            Optional.empty(),
            Optional.empty(),
            List.of(),
            List.of(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty());

    /** How a claim of a fix stands. */
    public enum ClaimStatus {
        /** The tests have not run on the claimed code yet. */
        WAITING,
        VERIFYING,
        CONFIRMED,
        /** It failed again, in a build or in reruns. */
        REFUTED
    }

    public Triage {
        notes = List.copyOf(notes);
        verifications = List.copyOf(verifications);
        formerIds = List.copyOf(formerIds);
    }

    public Optional<Verification> latestVerification() {
        return verifications.stream().reduce((earlier, later) -> later);
    }
}
