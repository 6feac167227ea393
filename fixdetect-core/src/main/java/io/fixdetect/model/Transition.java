package io.fixdetect.model;

import java.util.Optional;

/**
 * An issue's change of state at some build.
 *
 * @param from absent for a new issue
 */
public record Transition(String build, String issue, String title, Optional<State> from, State to) {}
