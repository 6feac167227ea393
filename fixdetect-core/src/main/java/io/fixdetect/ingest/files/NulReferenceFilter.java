package io.fixdetect.ingest.files;

import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;

/** Turns a character reference to NUL, which XStream writes and no version of XML allows, into one to a tab. */
final class NulReferenceFilter extends Reader {
    private static final String PREFIX = "&#x0";

    private final PushbackReader in;
    private int matched;

    NulReferenceFilter(Reader in) {
        this.in = new PushbackReader(in);
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = in.read(buffer, offset, length);
        int end = offset + count;
        for (int i = offset; i < end; i++) {
            matched = buffer[i] == PREFIX.charAt(matched) ? matched + 1 : 0;
            if (matched == PREFIX.length()) {
                matched = 0;
                if ((i + 1 < end ? buffer[i + 1] : peek()) == ';') {
                    buffer[i] = '9';
                }
            }
        }
        return count;
    }

    private int peek() throws IOException {
        int next = in.read();
        if (next >= 0) {
            in.unread(next);
        }
        return next;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
