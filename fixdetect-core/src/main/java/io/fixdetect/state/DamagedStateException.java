package io.fixdetect.state;

import java.io.Serial;

/** A saved row cannot be decoded. Nothing is lost, since the builds and decisions give it again. */
public final class DamagedStateException extends RuntimeException {

    @Serial
    private static final long serialVersionUID = 1L;

    public DamagedStateException(Throwable cause) {
        super(cause);
    }
}
