package io.fixdetect.ingest.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;

/**
 * Takes the system properties out of the start of a report before it is parsed. They are most of a usual Surefire file,
 * nothing is read from them, and a stray character in one would otherwise cost the whole report.
 */
final class LeadingProperties {
    private static final int SEARCHED_BYTES = 64 * 1024;
    private static final String START = "<properties>";
    private static final String END = "</properties>";
    private static final String ENTRY = "<property ";

    private LeadingProperties() {}

    /** Keeps the line breaks, so that errors are still reported on their own lines. */
    static InputStream remove(InputStream in, long size) throws IOException {
        byte[] head = new byte[(int) Math.max(0, Math.min(SEARCHED_BYTES, size))];
        int length = in.readNBytes(head, 0, head.length);
        String text = new String(head, 0, length, ISO_8859_1);
        int start = text.indexOf(START);
        int end = start < 0 || !isMarkup(text, start) ? -1 : endOfEntries(text, start + START.length());
        if (end >= 0) {
            int kept = start + START.length();
            for (int at = text.indexOf('\n', kept); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) {
                head[kept++] = '\n';
            }
            System.arraycopy(head, end, head, kept, length - end);
            length -= end - kept;
        }
        return new SequenceInputStream(new ByteArrayInputStream(head, 0, length), in);
    }

    /** After a comment, CDATA section or DOCTYPE has begun, what looks like a tag may be text. */
    private static boolean isMarkup(String text, int position) {
        return text.lastIndexOf("<!", position) < 0;
    }

    /** Where the end tag starts, or -1 if anything but plain entries comes first. */
    private static int endOfEntries(String text, int from) {
        int tag = text.indexOf('<', from);
        while (tag >= 0 && text.startsWith(ENTRY, tag)) {
            tag = text.indexOf('<', tag + 1);
        }
        return tag >= 0 && text.startsWith(END, tag) ? tag : -1;
    }
}
