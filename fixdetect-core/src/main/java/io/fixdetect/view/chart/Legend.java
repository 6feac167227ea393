package io.fixdetect.view.chart;

/** The key below a chart, which wraps to the chart's width. */
final class Legend {
    private static final int SWATCH_WIDTH = 16;

    private static final int LINE_HEIGHT = 22;
    private static final int GAP = 20;

    private final Svg svg;
    private final double left;
    private final double right;
    private double x;
    private int middle;

    Legend(Svg svg, double left, double right, int top) {
        this.svg = svg;
        this.left = left;
        this.right = right;
        this.x = left;
        this.middle = top + LINE_HEIGHT / 2;
    }

    interface Swatch {
        void draw(double left, double middle);
    }

    void add(String label, Swatch swatch) {
        double width = SWATCH_WIDTH + 6 + Svg.widthOf(label);
        if (x > left && x + width > right) {
            x = left;
            middle += LINE_HEIGHT;
        }
        swatch.draw(x, middle);
        svg.text("fd-label", x + SWATCH_WIDTH + 6, middle + 4, Svg.Anchor.START, label);
        x += width + GAP;
    }

    void line(String label, String className, Svg.Pen pen) {
        add(label, (left, y) -> svg.stroke(className, new SvgPath().horizontal(left, left + SWATCH_WIDTH, y), pen));
    }

    void box(String label, String className, int width, int height, double opacity) {
        add(
                label,
                (left, y) -> svg.fill(
                        className,
                        new SvgPath()
                                .bar(left + Math.ceil((SWATCH_WIDTH - width) / 2.0), width, y + height / 2.0, height),
                        opacity));
    }

    int bottom() {
        return middle + LINE_HEIGHT / 2;
    }
}
