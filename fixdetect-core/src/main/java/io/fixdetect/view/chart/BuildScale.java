package io.fixdetect.view.chart;

/** Where builds lie along a chart. Each takes the same width. */
record BuildScale(BuildRange shown, double left, double right) {
    /** The left edge of a build, or of the chart for a build that is before it. */
    double x(int build) {
        return left + (right - left) * Math.max(0, build - shown.from()) / Math.max(1, shown.size());
    }

    double centre(int build) {
        return (x(build) + x(build + 1)) / 2;
    }

    double width(BuildRange range) {
        return x(range.to()) - x(range.from());
    }
}
