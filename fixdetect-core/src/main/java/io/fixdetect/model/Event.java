package io.fixdetect.model;

/** An issue's change of state, as concluded at that build from that build and earlier ones only. */
public record Event(String build, State state) {}
