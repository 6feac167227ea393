package io.fixdetect.selection;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * The tests to run for one change.
 *
 * @param everything why all tests are to run, if they are. That includes any that are not among the choices
 * @param choices for every known test: the selected ones first, best first
 * @param tests the share of the tests that is selected
 * @param time the share of their usual time; absent if no durations are known
 * @param notes what the user should know, as phrases
 */
public record Selection(
        Optional<String> everything, List<Choice> choices, double tests, OptionalDouble time, List<String> notes) {
    public List<Choice> selected() {
        return choices.stream().filter(Choice::selected).toList();
    }
}
