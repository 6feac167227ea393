package io.fixdetect.service;

import io.fixdetect.decision.StoredDecision;
import io.fixdetect.evaluation.Conclusions;
import io.fixdetect.evaluation.Tracker;
import io.fixdetect.history.StoredNames;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Logged;
import io.fixdetect.model.Retention;
import io.fixdetect.model.Settings;
import io.fixdetect.model.Transition;
import io.fixdetect.store.BuildPlace;
import io.fixdetect.store.SavedState;
import io.fixdetect.store.Tables;
import java.time.Instant;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Stores what users decide and configure, carries it out, and announces what that changes. */
public final class Decider {

    private final Tables tables;
    private final Instant now;
    private final EndedMutes mutes;

    public Decider(Tables tables, Instant now) {
        this.tables = tables;
        this.now = now;
        mutes = new EndedMutes(tables, now);
    }

    /** A finding that is stored already, as from a job that was retried, is not stored again. */
    public Logged<Decision> decide(Decision given) {
        if (given instanceof Decision.KeepFix) {
            throw new IllegalArgumentException("only clean runs can confirm a fix; claim it instead");
        }
        Decision decision = StoredNames.mask(given);
        if (decision instanceof Decision.Polluted || decision instanceof Decision.Verify) {
            for (StoredDecision known : tables.decisions().inForce()) {
                if (isSameFinding(known.decision(), decision)) {
                    return known.logged();
                }
            }
        }
        Evaluation evaluation = Evaluation.forWriting(tables, now);
        Conclusions before = evaluation.tryUpTo(BuildPlace.AFTER_ALL).conclusions();
        // First too, or a new mute would hide that the one before it has run out.
        mutes.announce(before);
        StoredDecision stored = new DecisionAnchors(tables, before).store(decision, now);
        evaluation.reloadInputs();
        if (stored.changesHistory()) {
            if (decision instanceof Decision.Rename) {
                OtherVerdicts others = new OtherVerdicts(tables, before, stored);
                evaluation.rewindTo(SavedState.Point.START);
                others.keepIn(evaluation, now);
            }
            evaluation.finish();
        }
        announceEndedMutes(evaluation);
        return new Logged<>(stored.number(), now, decision);
    }

    private static boolean isSameFinding(Decision known, Decision given) {
        if (known instanceof Decision.Polluted old && given instanceof Decision.Polluted found) {
            return old.pollution().equals(found.pollution())
                    && old.failure().type().equals(found.failure().type());
        }
        return known.equals(given);
    }

    public Decision undo(long number) {
        Evaluation evaluation = Evaluation.forWriting(tables, now);
        StoredDecision stored = tables.decisions().inForce().stream()
                .filter(decision -> decision.number() == number)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no decision " + number));
        Conclusions before = evaluation.tryUpTo(BuildPlace.AFTER_ALL).conclusions();
        mutes.announce(before);
        tables.decisions().undo(number);
        if (stored.changesHistory() || stored.decision() instanceof Decision.KeepFix) {
            OtherVerdicts others = new OtherVerdicts(tables, before, stored);
            List<StoredDecision> kept = others.keptSince(stored, before);
            kept.forEach(keep -> tables.decisions().undo(keep.number()));
            // The decision may have changed how issues stood long before it was made.
            tables.published().doubtAfter(BuildPlace.BEFORE_ALL);
            evaluation.reloadInputs();
            Stream.concat(Stream.of(stored), kept.stream())
                    .forEach(undone -> evaluation.rewindBefore(firstAffectedBy(undone, evaluation)));
            others.keepIn(evaluation, now);
            evaluation.finish();
        } else {
            evaluation.reloadInputs();
        }
        announceEndedMutes(evaluation);
        return stored.decision();
    }

    private BuildPlace firstAffectedBy(StoredDecision stored, Evaluation evaluation) {
        if (stored.decision() instanceof Decision.KeepFix keep) {
            return tables.builds().placeOf(keep.build());
        }
        return stored.decision() instanceof Decision.Rename ? BuildPlace.BEFORE_ALL : evaluation.placeOf(stored);
    }

    public List<Transition> announceEndedMutes() {
        return announceEndedMutes(Evaluation.forWriting(tables, now));
    }

    private List<Transition> announceEndedMutes(Evaluation evaluation) {
        return mutes.announce(evaluation.tryUpTo(BuildPlace.AFTER_ALL).conclusions());
    }

    public Settings configure(UnaryOperator<Settings> settings, UnaryOperator<Retention> retention) {
        Evaluation evaluation = Evaluation.forWriting(tables, now);
        Settings before = tables.settings().settings();
        Settings after = settings.apply(before);
        tables.settings().put(after, retention.apply(tables.settings().retention()));
        evaluation.reloadInputs();
        if (!Tracker.concludesAlike(before, after)) {
            evaluation.rewindTo(SavedState.Point.START);
            evaluation.finish();
        }
        tables.thinning().apply(evaluation.evaluated());
        return after;
    }

    /** Derives the state again, also where the saved one is damaged. It announces nothing. */
    public void recompute() {
        tables.state().rewindTo(SavedState.Point.START);
        deriveIfNeeded();
    }

    /** Derives the state if another release has saved it, or none has. It announces nothing. */
    public void deriveIfNeeded() {
        Evaluation.forWriting(tables, now);
    }
}
