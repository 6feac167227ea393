package io.fixdetect.view.chart;

import io.fixdetect.view.text.Clip;
import io.fixdetect.view.text.Printable;

/**
 * Writes SVG that needs no script, style or id, so that any number fit in one page under a strict Content Security
 * Policy. All is drawn in {@code currentColor}: a host themes a chart by setting {@code color} on its classes.
 */
final class Svg {
    static final int FONT_SIZE = 12;

    /** The server has no font to measure with. This suits the widest of the usual sans-serif ones. */
    private static final double CHARACTER_WIDTH = 6.7;

    private final StringBuilder body = new StringBuilder();

    void fill(String className, SvgPath path, double opacity) {
        path(className, path, opacity < 1 ? " fill-opacity=\"" + opacity + "\"" : "");
    }

    void stroke(String className, SvgPath path, Pen pen) {
        path(className, path, " fill=\"none\" stroke=\"currentColor\" " + pen.attributes);
    }

    private void path(String className, SvgPath path, String attributes) {
        if (!path.isEmpty()) {
            body.append("<path class=\"" + className + "\" d=\"" + path + "\"" + attributes + "/>");
        }
    }

    void text(String className, double x, double y, Anchor anchor, String text) {
        body.append("<text class=\"" + className + "\" x=\"" + number(x) + "\" y=\"" + number(y) + "\""
                + anchor.attributes + ">" + escape(text) + "</text>");
    }

    /** Reads from bottom to top, centred on the point. */
    void uprightText(String className, double x, double y, String text) {
        body.append("<g transform=\"rotate(-90 " + number(x) + " " + number(y) + ")\">");
        text(className, x, y, Anchor.MIDDLE, text);
        body.append("</g>");
    }

    /** Adds markup of ours with its origin at the point. */
    void place(double x, double y, String markup) {
        body.append("<g transform=\"translate(" + number(x) + " " + number(y) + ")\">" + markup + "</g>");
    }

    String image(String className, int width, int height, String title, String description) {
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"" + className + "\" role=\"img\" width=\"" + width
                + "\" height=\"" + height + "\" viewBox=\"0 0 " + width + " " + height
                + "\" fill=\"currentColor\" font-size=\"" + FONT_SIZE + "\"><title>" + escape(Clip.middle(title, 200))
                + "</title><desc>" + escape(Clip.middle(description, 600)) + "</desc>" + body + "</svg>";
    }

    static double widthOf(String text) {
        return text.length() * CHARACTER_WIDTH;
    }

    /** To a tenth of a pixel. */
    static String number(double value) {
        long tenths = Math.round(value * 10);
        return tenths % 10 == 0 ? Long.toString(tenths / 10) : Double.toString(tenths / 10.0);
    }

    private static String escape(String text) {
        return Printable.line(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                // XML has no way to write these two.
                .replace((char) 0xfffe, '?')
                .replace((char) 0xffff, '?');
    }

    enum Anchor {
        START(""),
        MIDDLE(" text-anchor=\"middle\""),
        END(" text-anchor=\"end\"");

        private final String attributes;

        Anchor(String attributes) {
            this.attributes = attributes;
        }
    }

    enum Pen {
        FAINT("stroke-opacity=\".25\""),
        THIN("stroke-linejoin=\"round\" stroke-linecap=\"round\""),
        DASHED("stroke-dasharray=\"4 3\""),
        DOTTED("stroke-width=\"2\" stroke-dasharray=\"1.5 3\""),
        BOLD("stroke-width=\"2.5\" stroke-linejoin=\"round\"");

        private final String attributes;

        Pen(String attributes) {
            this.attributes = attributes;
        }
    }
}
