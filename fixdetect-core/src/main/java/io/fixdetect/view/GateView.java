package io.fixdetect.view;

import java.util.List;

/**
 * How a gate ended, in the same form for every command.
 *
 * @param reasons why it failed, as phrases; none if it passed
 */
public record GateView(List<String> reasons) {
    public boolean passed() {
        return reasons.isEmpty();
    }

    public String sentence() {
        return passed() ? "Gate passed." : "Gate failed: " + String.join("; ", reasons) + ".";
    }

    void put(JsonWriter json) {
        json.putObject("gate", () -> json.put("passed", passed()).put("summary", sentence()));
    }
}
