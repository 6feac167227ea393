package io.fixdetect.view.chart;

import io.fixdetect.model.State;
import java.util.Locale;

/** A shape for each state, so that none is told by colour alone. Drawn, since fonts differ in the symbols they have. */
public final class StateIcon {
    static final int SIZE = 14;

    private static final String RING = "M7 1.5a5.5 5.5 0 1 0 0 11a5.5 5.5 0 1 0 0-11z";

    private StateIcon() {}

    /** An SVG to stand beside the state's name, and so hidden from screen readers. */
    public static String of(State state) {
        return "<svg class=\"fd-icon\" aria-hidden=\"true\" width=\"14\" height=\"14\" viewBox=\"0 0 14 14\">"
                + shape(state) + "</svg>";
    }

    /** "fd-state-not-run". */
    public static String className(State state) {
        return "fd-state-" + state.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static String shape(State state) {
        String data =
                switch (state) {
                    case REOPENED -> "M7 2l5.5 10h-11z";
                    case OPEN -> RING;
                    case IMPROVED -> "M7 12l5.5-10h-11z";
                    case NOT_RUN -> RING + "M3 11l8-8";
                    case CONFIRMING -> "M3 1.5h8l-8 11h8z";
                    case DORMANT -> "M4.5 2.5v9M9.5 2.5v9";
                    case WEAKENED -> "M7 1.5l5.5 5.5l-5.5 5.5l-5.5-5.5z";
                    case FIXED -> "M1.5 7.5l4 4l7-9";
                };
        return "<path class=\"" + className(state) + "\" d=\"" + data + "\" fill=\""
                + (state.isFailing() ? "currentColor" : "none")
                + "\" stroke=\"currentColor\" stroke-width=\"1.8\" stroke-linejoin=\"round\"/>";
    }
}
