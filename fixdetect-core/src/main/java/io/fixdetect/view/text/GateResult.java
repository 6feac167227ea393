package io.fixdetect.view.text;

import java.util.List;

/**
 * How a gate ended, in the same form for every command.
 *
 * @param reasons why it failed, as phrases; none if it passed
 */
public record GateResult(List<String> reasons) {
    public boolean passed() {
        return reasons.isEmpty();
    }

    public String sentence() {
        return passed() ? "Gate passed." : "Gate failed: " + String.join("; ", reasons) + ".";
    }
}
