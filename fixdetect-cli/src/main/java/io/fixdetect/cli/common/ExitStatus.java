package io.fixdetect.cli.common;

import io.fixdetect.view.GateView;
import java.util.Optional;

/** How a command ends. Scripts rely on these numbers. */
public final class ExitStatus {
    public static final int DONE = 0;
    public static final int GATE_FAILED = 1;
    public static final int UNUSABLE = 2;

    private ExitStatus() {}

    public static int of(Optional<GateView> gate) {
        return gate.map(GateView::passed).orElse(true) ? DONE : GATE_FAILED;
    }
}
