package io.fixdetect.view.page;

import io.fixdetect.model.State;
import io.fixdetect.view.chart.StateIcon;
import io.fixdetect.view.text.Words;

/** A state as the pages show it: by word, shape and colour. */
public record StateBadge(String key, String name, String className, String icon, String meaning) {
    public static StateBadge of(State state) {
        return new StateBadge(
                state.name(), Words.state(state), StateIcon.className(state), StateIcon.of(state), meaningOf(state));
    }

    /** For the build in which the state began. */
    static StateBadge ofEvent(State state) {
        StateBadge badge = of(state);
        return new StateBadge(badge.key, Words.event(state), badge.className, badge.icon, badge.meaning);
    }

    private static String meaningOf(State state) {
        return switch (state) {
            case REOPENED -> "Was fixed, and failed again on code that holds the fix.";
            case OPEN -> "Failing, with no sign of an end.";
            case IMPROVED -> "A confirmed drop in rate, but it still fails.";
            case NOT_RUN -> "Its tests were skipped, disabled or removed. Never counts as fixed.";
            case CONFIRMING -> "Quiet for long enough to be notable, but not yet to be sure.";
            case DORMANT -> "Long quiet, but seen too rarely for the silence to prove anything.";
            case WEAKENED -> "It has stopped, but with a change that only weakened its test.";
            case FIXED -> "Builds or reruns have confirmed that it stopped, and it has not failed since.";
        };
    }
}
