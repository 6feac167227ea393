package io.fixdetect.cli.common;

import io.fixdetect.view.text.GateResult;
import java.util.Optional;

/** How a command ends. Scripts rely on these numbers. */
public final class ExitStatus {
    public static final int DONE = 0;
    public static final int GATE_FAILED = 1;
    public static final int UNUSABLE = 2;

    private ExitStatus() {}

    public static int of(Optional<GateResult> gate) {
        return gate.map(GateResult::passed).orElse(true) ? DONE : GATE_FAILED;
    }
}
