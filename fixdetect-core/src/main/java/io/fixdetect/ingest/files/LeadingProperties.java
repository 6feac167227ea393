package io.fixdetect.ingest.files;

/**
 * Takes the system properties out of the start of a report before it is parsed. They are most of a usual Surefire file,
 * nothing is read from them, and a stray character in one would otherwise cost the whole report.
 */
final class LeadingProperties {
    private static final String START = "<properties>";

    private LeadingProperties() {}

    /** Keeps the line breaks, so that errors are still reported on their own lines. */
    static String remove(String xml) {
        int start = xml.indexOf(START);
        // After a comment, CDATA section or DOCTYPE has begun, what looks like a tag may be text.
        if (start < 0 || xml.lastIndexOf("<!", start) >= 0) {
            return xml;
        }
        int end = xml.indexOf('<', start + 1);
        while (xml.startsWith("<property ", end)) {
            end = xml.indexOf('<', end + 1);
        }
        if (!xml.startsWith("</properties>", end)) {
            return xml;
        }
        return xml.substring(0, start) + START + lineBreaks(xml, start, end) + xml.substring(end);
    }

    private static String lineBreaks(String text, int from, int to) {
        StringBuilder breaks = new StringBuilder();
        for (int at = text.indexOf('\n', from); at >= 0 && at < to; at = text.indexOf('\n', at + 1)) {
            breaks.append('\n');
        }
        return breaks.toString();
    }
}
