package io.fixdetect.cli.common;

/** How a command ends. Scripts rely on these numbers. */
public final class ExitStatus {
    public static final int DONE = 0;
    public static final int GATE_FAILED = 1;
    public static final int UNUSABLE = 2;

    private ExitStatus() {}
}
