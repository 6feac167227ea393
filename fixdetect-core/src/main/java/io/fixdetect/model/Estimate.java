package io.fixdetect.model;

/** A measured value, and the interval that holds the true one at the confidence of the {@link Settings}. */
public record Estimate(double value, double low, double high) {}
