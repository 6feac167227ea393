package io.fixdetect.ingest.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;

/**
 * Decodes UTF-8, and takes each byte that is not UTF-8 for windows-1252. Deciding byte by byte reads files of either
 * encoding in one pass, however late the first accent comes.
 */
final class LenientUtf8Reader extends Reader {
    private static final int BUFFER_SIZE = 8192;
    private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

    private final InputStream in;
    private final CharsetDecoder decoder = UTF_8.newDecoder();
    private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER_SIZE).limit(0);

    private boolean ended;

    private LenientUtf8Reader(InputStream in) {
        this.in = in;
    }

    /** The buffer serves reads of one character, which may be half of a surrogate pair. */
    static Reader of(InputStream in) {
        return new BufferedReader(new LenientUtf8Reader(in), 2);
    }

    @Override
    public int read(char[] buffer, int start, int length) throws IOException {
        CharBuffer chars = CharBuffer.wrap(buffer, start, length);
        while (true) {
            while (decoder.decode(bytes, chars, ended).isError() && chars.hasRemaining()) {
                chars.put(new String(new byte[] {bytes.get()}, WINDOWS_1252));
            }
            if (chars.position() > start) {
                return chars.position() - start;
            }
            if (ended) {
                return -1;
            }
            readBytes();
        }
    }

    @SuppressWarnings("ByteBufferBackingArray") // The buffer is our own, so its array starts at 0.
    private void readBytes() throws IOException {
        bytes.compact();
        int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
        ended = count < 0;
        bytes.position(bytes.position() + Math.max(0, count)).flip();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
