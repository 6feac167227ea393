package io.fixdetect.ingest.files;

import io.fixdetect.ingest.InputException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Fails, instead of ending quietly, once it has given more than a number of bytes. */
final class BoundedStream extends FilterInputStream {
    private final String source;
    private final String problem;
    private long remaining;

    BoundedStream(InputStream in, long limit, String source, String problem) {
        super(in);
        this.remaining = limit;
        this.source = source;
        this.problem = problem;
    }

    @Override
    public int read() throws IOException {
        int value = in.read();
        spend(value < 0 ? 0 : 1);
        return value;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = in.read(buffer, offset, length);
        spend(Math.max(0, count));
        return count;
    }

    private void spend(int count) throws InputException {
        remaining -= count;
        if (remaining < 0) {
            throw new InputException(source, problem);
        }
    }
}
