package io.fixdetect.gate.odds;

/**
 * What explains a failure, as probabilities.
 *
 * @param change that the build's change broke the test, or made it flaky
 * @param unknownFlake that it is a flake of which the history shows nothing
 * @param streakOfFlake that a flake, once it has failed, goes on for as many builds as this failure has
 */
public record Odds(double change, double unknownFlake, double streakOfFlake) {}
