package io.fixdetect.ingest.files;

import java.util.Arrays;
import org.codehaus.stax2.typed.TypedValueDecoder;

/**
 * Collects attribute values from the parser's own buffer. Asked for a string, the parser would first make one of all the
 * element's values, and in a large report those strings cost half as much as the parsing.
 */
final class AttributeText extends TypedValueDecoder {
    private char[] chars = new char[256];
    private int length;

    void clear() {
        length = 0;
    }

    int length() {
        return length;
    }

    void append(char separator) {
        makeRoom(1);
        chars[length++] = separator;
    }

    /** Appends the value, stripped. The parser has only taken off XML's own white space. */
    @Override
    public void decode(char[] buffer, int start, int end) {
        int from = start;
        int to = end;
        while (from < to && Character.isWhitespace(buffer[from])) {
            from++;
        }
        while (from < to && Character.isWhitespace(buffer[to - 1])) {
            to--;
        }
        makeRoom(to - from);
        System.arraycopy(buffer, from, chars, length, to - from);
        length += to - from;
    }

    @Override
    public void decode(String value) {
        decode(value.toCharArray(), 0, value.length());
    }

    @Override
    public void handleEmptyValue() {
        // There is nothing to append.
    }

    private void makeRoom(int more) {
        if (length + more > chars.length) {
            chars = Arrays.copyOf(chars, 2 * (length + more));
        }
    }

    @Override
    public String toString() {
        return length == 0 ? "" : new String(chars, 0, length);
    }
}
