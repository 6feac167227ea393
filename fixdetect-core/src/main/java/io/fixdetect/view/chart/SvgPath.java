package io.fixdetect.view.chart;

import static io.fixdetect.view.chart.Svg.number;

/** The data of an SVG path. One path for all marks of a kind keeps a page of thousands of charts light. */
final class SvgPath {
    private final StringBuilder data = new StringBuilder();

    /** A rectangle that stands on {@code bottom}. */
    SvgPath bar(double left, double width, double bottom, double height) {
        data.append("M" + number(left) + " " + number(bottom) + "v" + number(-height) + "h" + number(width) + "v"
                + number(height) + "z");
        return this;
    }

    SvgPath horizontal(double left, double right, double y) {
        data.append("M" + number(left) + " " + number(y) + "H" + number(right));
        return this;
    }

    SvgPath vertical(double x, double top, double bottom) {
        data.append("M" + number(x) + " " + number(top) + "V" + number(bottom));
        return this;
    }

    SvgPath moveTo(double x, double y) {
        data.append("M" + number(x) + " " + number(y));
        return this;
    }

    /** Starts the path if it is empty. */
    SvgPath lineTo(double x, double y) {
        data.append((isEmpty() ? "M" : "L") + number(x) + " " + number(y));
        return this;
    }

    /** A horizontal line, joined to the one before by a vertical one. */
    SvgPath step(double left, double right, double y) {
        if (isEmpty()) {
            return horizontal(left, right, y);
        }
        data.append("V" + number(y) + "H" + number(right));
        return this;
    }

    boolean isEmpty() {
        return data.isEmpty();
    }

    @Override
    public String toString() {
        return data.toString();
    }
}
